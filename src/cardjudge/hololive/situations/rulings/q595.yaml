game: hololive
title: Kronii's first-turn Bloom cannot be saved for later in the turn
title_ja: 「この日が来た！」のBloomを見送ると、そのターンに後からBloomはできない
source: Q595
turn: {number: 2}
A:
  hand: [hBP01-093]
  center: {card: hBP07-050, as: kronii}
  back: [{card: hBP07-050, as: partner}]
do:
  - {collab: partner, decline: [この日が来た！]}
  - {bloom: hBP01-093, onto: kronii}
expect:
  always: {illegal: 2}
