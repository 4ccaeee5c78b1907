game: hololive
title: A draw takes the top of the deck, never of the cheer deck
title_ja: 「デッキを引く」のはメインデッキの上からで、エールデッキからは引けない
source: Q189
A:
  hand: [hBP01-022]
  deck: [hSD01-016, hSD01-017, 10]
  cheer_deck: [white, 5]
  center: {card: hSD01-003, as: sora}
do:
  - {bloom: hBP01-022, onto: sora}
expect:
  always: {A: {hand: [hSD01-016], cheer_deck: 6}}
