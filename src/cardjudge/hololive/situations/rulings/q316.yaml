game: hololive
title: Kiara's Bloom effect may archive nothing
title_ja: 「ハッピータイム」では、1枚もアーカイブしなくてもよい
source: Q316
A:
  hand: [hBP03-036]
  deck: [hBP01-067, 10]
  center: {card: hBP01-062, as: kiara}
do:
  - {bloom: hBP03-036, onto: kiara}
expect:
  possible: [{A: {archive: [], deck: 11}}, {A: {archive: [hBP01-067]}}]
