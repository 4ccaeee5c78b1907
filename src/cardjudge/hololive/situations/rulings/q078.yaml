game: hololive
title: Iofi's Bloom effect cannot send its cheer to another Iofi
title_ja: 「緑の光が広がる海」のエールは、別のイオフィにも送れない
source: Q78
A:
  hand: [hBP01-054]
  cheer_deck: [green, 5]
  center: {card: hBP01-052, as: iofi}
  back: [{card: hSD01-012, as: namesake}, {card: hBP01-024, as: zeta}]
do:
  - {bloom: hBP01-054, onto: iofi}
expect:
  always: {zeta: {cheer: [green]}, namesake: {cheer: []}}
