game: hololive
title: Life keeps the order in which it was laid out
title_ja: ライフは置いた順番のまま変わらない
source: Q184
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  life: [red, blue, green, yellow, purple]
  center: {card: hSD01-006, as: buzz, hp_left: 30}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {B: {life: 3}, azki: {cheer: [red, blue]}}
