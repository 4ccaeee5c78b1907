game: hololive
title: Normal PC may find nothing when the wanted Debut is not in the deck
title_ja: 欲しいDebutがデッキになければ、ふつうのパソコンで何も公開しなくてよい
source: Q97
A:
  hand: [hBP01-104]
  deck: [hSD01-003, 10]
do:
  - {support: hBP01-104, decline: [hBP01-104]}
expect:
  always: {A: {back: [], deck: 11, archive: [hBP01-104]}}
