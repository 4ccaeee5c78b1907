game: hololive
title: Subatomo may send its cheer to the Subaru that is being downed
title_ja: 〈スバ友〉のエールは、ダウンした〈大空スバル〉自身にも送れる
source: Q537
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  cheer_deck: [yellow]
  center: {card: hBP04-067, as: subaru, hp_left: 30, attached: [hBP06-104]}
  back: [{card: hBP04-069, as: other}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [hBP06-104], pick: [subaru]}
expect:
  always: {B: {cheer_deck: 0, archive: {has: [yellow]}}}
