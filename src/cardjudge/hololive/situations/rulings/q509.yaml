game: hololive
title: Matsuri's SP oshi skill does not unlock LIMITED cards on the first turn of the game
title_ja: 先攻1ターン目は「絶対勝ちたい！！！！！！！」を使ってもLIMITEDを使えない
source: Q509
turn: {number: 1}
A:
  oshi: hBP06-008
  holo_power: 1
  hand: [hSD01-016]
  center: {card: hBP04-080, as: matsuri}
do:
  - {skill: sp}
  - {support: hSD01-016}
expect:
  always: {illegal: 2}
