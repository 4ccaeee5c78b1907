game: hololive
title: A hand may grow to any size
title_ja: 手札の枚数に上限はない
source: Q155
A:
  hand: [hSD01-016, 12]
do:
  - {support: hSD01-016}
expect:
  always: {A: {hand: 15, archive: [hSD01-016]}}
