game: hololive
title: After Magic Dresser, no other Magic event can be played that turn
title_ja: 〈魔法のタンス〉を使ったターンは、ほかの#魔法のイベントも使えない
source: Q252
A:
  holo_power: 1
  hand: [hBP02-079, hBP02-083]
  archive: [purple]
  center: {card: hBP02-042, as: shion}
do:
  - {support: hBP02-083}
  - {support: hBP02-079}
expect:
  always: {illegal: 2, shion: {cheer: [purple]}}
