game: hololive
title: Failing to draw in the draw step loses the game
title_ja: 手札ステップでデッキを引けないと敗北する
source: Q195
B:
  deck: 0
do:
  - {go_to: main}
expect:
  always: {winner: A}
