game: hololive
title: Strawberry Princess draws even with no card to archive
title_ja: 手札が0枚でも「Strawberry Princess」で1枚引ける
source: Q524
A:
  hand: [hBP06-042]
  center: {card: hBP01-072, as: baelz}
do:
  - {bloom: hBP06-042, onto: baelz}
expect:
  always: {A: {hand: 1, archive: 0}}
