game: hololive
title: Risu's Bloom effect may find nobody
title_ja: 「同期の絆」では、Debutホロメンを公開しなくてもよい
source: Q335
A:
  hand: [hBP03-077]
  deck: [hBP01-088, 10]
  center: {card: hBP03-073, as: risu}
do:
  - {bloom: hBP03-077, onto: risu}
expect:
  possible: [{A: {back: 0, deck: 11}}, {A: {back: 1, deck: 10}}]
