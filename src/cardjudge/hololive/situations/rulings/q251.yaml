game: hololive
title: After Explosion Magic, no other Magic event can be played that turn
title_ja: 〈爆発の魔法〉を使ったターンは、ほかの#魔法のイベントも使えない
source: Q251
A:
  holo_power: 1
  hand: [hBP02-079, hBP02-083]
  archive: [purple]
  center: {card: hBP02-042, as: shion}
do:
  - {support: hBP02-079}
  - {support: hBP02-083}
expect:
  always: {illegal: 2, B.center: {damage: 20}}
