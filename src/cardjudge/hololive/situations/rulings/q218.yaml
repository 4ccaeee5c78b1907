game: hololive
title: Blooming in the collab position does not set off the new card's collab effect
title_ja: コラボポジションでBloomしても、そのカードのコラボエフェクトは使えない
source: Q218
A:
  hand: [hBP01-023]
  collab: {card: hSD01-005, as: sora}
do:
  - {bloom: hBP01-023, onto: sora}
expect:
  always: {sora: {card: hBP01-023}, A: {hand: 0}}
