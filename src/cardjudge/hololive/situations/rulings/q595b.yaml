game: hololive
title: Kronii Blooms on the first turn while her collab effect resolves
title_ja: 「この日が来た！」の解決中なら、最初のターンでもBloomできる
source: Q595
turn: {number: 2}
A:
  hand: [hBP01-093]
  center: {card: hBP07-050, as: kronii}
  back: [{card: hBP07-050, as: partner}]
do:
  - {collab: partner, use: [この日が来た！]}
expect:
  always: {kronii: {card: hBP01-093}}
