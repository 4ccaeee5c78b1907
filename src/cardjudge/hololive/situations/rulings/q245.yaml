game: hololive
title: Ollie's Bloom from the archive works once a turn, even on a second copy
title_ja: 「限界化！！」は、別の同名カードでもターンに1回しか使えない
source: Q245
A:
  hand: [hBP02-051]
  archive: [hBP02-051, hBP02-020]
  center: {card: hBP02-048, as: first}
  back: [{card: hBP02-048, as: second}, {card: hBP02-018, as: reine}]
do:
  - {bloom: hBP02-051, onto: first, use: [限界化！！], pick: [second]}
expect:
  always: {second: {card: hBP02-051}, reine: {card: hBP02-018}}
