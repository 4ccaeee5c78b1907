game: hololive
title: Polka may archive more cards than there are Zain to return
title_ja: 「おまたせ～！」では、アーカイブの〈座員〉より多くの手札をアーカイブできる
source: Q449
A:
  hand: [hBP05-034, 3]
  archive: [hBP01-126]
  center: {card: hBP05-033, as: polka}
do:
  - {bloom: hBP05-034, onto: polka, use: [おまたせ～！], pick: [3]}
expect:
  always: {A: {hand: [hBP01-126], archive: [blank, blank, blank]}}
