game: hololive
title: Ollie's collab effect still archives a card when the deck is empty
title_ja: デッキが0枚でも、「オリーがいつも見てるよ」で手札1枚をアーカイブする
source: Q243
# The collab itself takes the last card of the deck.
A:
  deck: 1
  hand: [hBP02-050]
  back: [{card: hBP02-049, as: ollie}]
do:
  - {collab: ollie}
expect:
  always: {A: {deck: 0, hand: [], archive: [hBP02-050]}}
