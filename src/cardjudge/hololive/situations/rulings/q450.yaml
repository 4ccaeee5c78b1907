game: hololive
title: Polka must return a Zain for every card archived
title_ja: 「おまたせ～！」では、アーカイブした枚数分の〈座員〉を必ず戻す
source: Q450
A:
  hand: [hBP05-034, 4]
  archive: [hBP01-126, hBP01-126, hBP01-126, hBP01-126]
  center: {card: hBP05-033, as: polka}
do:
  - {bloom: hBP05-034, onto: polka, use: [おまたせ～！], pick: [4]}
expect:
  always:
    A: {hand: [hBP01-126, hBP01-126, hBP01-126, hBP01-126], archive: [blank, blank, blank, blank]}
