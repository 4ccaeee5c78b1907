game: hololive
title: On the second player's first turn, Matsuri's SP oshi skill allows two LIMITED cards
title_ja: 後攻1ターン目なら「絶対勝ちたい！！！！！！！」でLIMITEDを2枚使える
source: Q509
turn: {number: 2}
A:
  oshi: hBP06-008
  holo_power: 1
  hand: [hSD01-016, hSD01-016]
  center: {card: hBP04-080, as: matsuri}
do:
  - {skill: sp}
  - {support: hSD01-016}
  - {support: hSD01-016}
expect:
  always: {A: {hand: 6}}
