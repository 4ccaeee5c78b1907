game: hololive
title: UDIN still archives a card when the deck is empty
title_ja: デッキが0枚でも、〈UDIN〉の能力で手札1枚をアーカイブする
source: Q255
A:
  deck: 0
  hand: [hBP02-050, 1]
  center: {card: hBP02-048, as: ollie, attached: [hBP02-097]}
do:
  - {bloom: hBP02-050, onto: ollie}
expect:
  always: {A: {hand: [], archive: [blank]}}
