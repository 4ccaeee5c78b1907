game: hololive
title: Calliope's Soul Voice must archive a card from the deck
title_ja: 「Soul Voice」では必ず1枚公開してアーカイブする
source: Q265
A:
  hand: [hBP02-059]
  deck: [hBP02-054, hBP02-061]
  center: {card: hBP02-056, as: calliope}
do:
  - {bloom: hBP02-059, onto: calliope}
expect:
  always: {A: {deck: 1, archive: 1}}
