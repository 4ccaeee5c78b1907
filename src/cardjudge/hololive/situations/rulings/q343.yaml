game: hololive
title: Dual Monitor PC cannot be played onto a full stage
title_ja: ステージが6人なら〈デュアルモニターパソコン〉は使えない
source: Q343
A:
  hand: [hBP03-086]
  deck: [hBP03-025, 10]
  back: [blank, blank, blank, blank, blank]
do:
  - {support: hBP03-086}
expect:
  always: {illegal: 1}
