game: hololive
title: Rise from the ashes cuts a Buzz holomem's two lives to one
title_ja: Buzzのダウンに「Rise from the ashes」を使うと、減るライフは1
source: Q231
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP01-006
  holo_power: 2
  center: {card: hBP01-071, as: polka, hp_left: 30}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [Rise from the ashes]}
expect:
  always: {B: {life: 4, hand: [hBP01-071]}}
