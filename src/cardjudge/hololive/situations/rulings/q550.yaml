game: hololive
title: Mikkorone24 draws the last two cards, and then its roll does nothing
title_ja: デッキが2枚でも〈みっころね24〉は使え、サイコロの結果では何も起きない
source: Q550
A:
  deck: 2
  hand: [hBP02-084]
do:
  - {support: hBP02-084}
expect:
  always: {A: {hand: 2, deck: 0}, winner: null, order: [{kind: roll}]}
