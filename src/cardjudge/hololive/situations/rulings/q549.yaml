game: hololive
title: Manechan can be played with an empty deck
title_ja: デッキが0枚でも〈マネちゃん〉は使える
source: Q549
A:
  deck: 0
  hand: [hSD01-017, 4]
do:
  - {support: hSD01-017}
expect:
  always: {A: {hand: 4, deck: 0, archive: [hSD01-017]}}
