game: hololive
title: Exciting Prank Time cannot be played against an empty back just to roll
title_ja: 相手のバックがいなければ、〈わくわくいたずらタイム〉は使えない
source: Q553
A:
  hand: [hBP01-112]
do:
  - {support: hBP01-112}
expect:
  always: {illegal: 1}
