game: hololive
title: Normal PC can be played on a deck with no Debut in it
title_ja: デッキにDebutが1枚もなくても、ふつうのパソコンは使える
source: Q97
A:
  hand: [hBP01-104]
  deck: [hSD01-005, 10]
do:
  - {support: hBP01-104}
expect:
  always: {A: {back: [], deck: 11, archive: [hBP01-104]}}
