game: hololive
title: A die equal to her life gives Matsuri both halves of her oshi skill
title_ja: 出た目がライフと同じなら「おまつりわっしょーい！！！」は両方の効果を得る
source: Q507
A:
  oshi: hBP06-008
  holo_power: 2
  life: 4
do:
  - {skill: normal, dice: [4]}
expect:
  always: {A: {hand: 1, holo_power: 1, deck: 18}}
