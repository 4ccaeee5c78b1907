game: hololive
title: A down takes the top life, whatever its player would like
title_ja: ダウンで減るライフは一番上のカードで、選ぶことはできない
source: Q185
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  life: [red, green, green]
  center: {card: hSD01-007, as: irys, hp_left: 30}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {azki: {cheer: [red]}, B: {life: 2}}
