game: hololive
title: Normal PC cannot be played once the stage is full
title_ja: ステージが6人なら、ふつうのパソコンは使えない
source: Q115
A:
  hand: [hBP01-104, hBP01-104]
  deck: [hSD01-003, hSD01-003, 10]
  back: [blank, blank, blank, blank]
do:
  - {support: hBP01-104, pick: [hSD01-003]}
  - {support: hBP01-104}
expect:
  always: {illegal: 2, A: {back: 5}}
