game: hololive
title: Choco's Beef Stroganoff can be played without Choco
title_ja: ちょこがいなくても、〈ちょこのビーフストロガノフ〉は使える
source: Q469
A:
  hand: [hBP05-076]
  center: {card: hSD01-003, as: sora, cheer: [white]}
do:
  - {support: hBP05-076}
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {B.center: {damage: 40}}
