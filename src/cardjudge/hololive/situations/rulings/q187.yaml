game: hololive
title: Nothing is discarded from a large hand at the end of the turn
title_ja: 手札が何枚あっても、ターンの終わりに捨てる必要はない
source: Q187
A:
  hand: 15
do:
  - {go_to: main}
expect:
  always: {A: {hand: 15, archive: []}, B: {hand: 1}}
