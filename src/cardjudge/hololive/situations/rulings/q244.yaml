game: hololive
title: Ollie's Bloom effect Blooms only a holomem that has not Bloomed this turn
title_ja: 「限界化！！」でBloomできるのは、このターンにまだBloomしていないホロメンだけ
source: Q244
A:
  hand: [hBP02-051]
  archive: [hBP02-053, hBP02-020]
  center: {card: hBP02-048, as: ollie}
  back: [{card: hBP02-018, as: reine}]
do:
  - {bloom: hBP02-051, onto: ollie, use: [限界化！！]}
expect:
  always: {ollie: {card: hBP02-051}, reine: {card: hBP02-020}, A: {archive: [hBP02-053]}}
