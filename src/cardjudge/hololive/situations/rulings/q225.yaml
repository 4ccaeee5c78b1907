game: hololive
title: The Stone Axe draws when Aki's own Bloom effect heals her
title_ja: 「ゴシックドール」で回復すると、石の斧で1枚引く
source: Q225
A:
  hand: [hBP01-037]
  center: {card: hBP01-034, as: aki, attached: [hBP01-114], damage: 50}
do:
  - {bloom: hBP01-037, onto: aki}
expect:
  always: {aki: {damage: 10}, A: {hand: 1}, order: [{kind: heal}, {kind: ability, card: hBP01-114}]}
