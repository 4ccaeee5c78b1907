game: hololive
title: Matsuri's oshi skill searches first and makes holo power second
title_ja: 「おまつりわっしょーい！！！」は、手札に加えてからホロパワーにする順で固定
source: Q508
A:
  oshi: hBP06-008
  holo_power: 2
  life: 4
  deck: [hSD01-016]
do:
  - {skill: normal, dice: [4]}
expect:
  always: {A: {hand: [hSD01-016], holo_power: 0}}
