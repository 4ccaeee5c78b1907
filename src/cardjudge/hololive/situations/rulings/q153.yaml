game: hololive
title: Life is revealed from the top
title_ja: ライフは一番上から公開する
source: Q153
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  life: [red, blue, green]
  center: {card: hSD01-007, as: irys, hp_left: 30}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {azki: {cheer: [red]}, B: {life: 2}}
