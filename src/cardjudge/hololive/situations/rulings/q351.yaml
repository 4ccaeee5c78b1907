game: hololive
title: Fan Meeting may find nothing although the deck has a fan
title_ja: デッキにファンがあっても、〈ファンミーティング〉で加えないことを選べる
source: Q351
A:
  hand: [hBP03-089]
  deck: [hBP03-107, 10]
do:
  - {support: hBP03-089}
expect:
  possible: [{A: {hand: [], archive: [hBP03-089]}}, {A: {hand: [hBP03-107]}}]
