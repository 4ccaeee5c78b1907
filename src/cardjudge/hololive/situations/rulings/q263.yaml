game: hololive
title: Dorobo Construction can be played with exactly 6 other cards in hand
title_ja: 〈泥棒建設〉は、ほかの手札がちょうど6枚でも使える
source: Q263
A:
  hand: [hSD03-012, 6]
  deck: [hSD03-002, 10]
do:
  - {support: hSD03-012, use: [hSD03-012]}
expect:
  always: {A: {hand: {has: [hSD03-002]}}}
