game: hololive
title: Kiara's Bloom effect works on a deck of two cards
title_ja: デッキが2枚以下でも「Let's do this!!!!」は解決できる
source: Q85
A:
  hand: [hBP01-065]
  deck: [hSD01-016, hSD01-003]
  center: {card: hBP01-062, as: kiara}
do:
  - {bloom: hBP01-065, onto: kiara, pick: [hSD01-003]}
expect:
  always: {A: {hand: [hSD01-003], archive: [hSD01-016], deck: 0}, winner: null}
