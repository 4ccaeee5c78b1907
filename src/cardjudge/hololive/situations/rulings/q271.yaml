game: hololive
title: Shion's Bloom effect can return the card that she just archived
title_ja: 「入れ替えの魔法」は、コストでアーカイブしたカードをそのまま手札に戻せる
source: Q271
A:
  hand: [hBP02-046, hBP02-079]
  center: {card: hBP02-042, as: shion}
do:
  - {bloom: hBP02-046, onto: shion, use: [入れ替えの魔法]}
expect:
  always: {A: {hand: [hBP02-079], archive: []}, order: [{kind: move}, {kind: move}]}
