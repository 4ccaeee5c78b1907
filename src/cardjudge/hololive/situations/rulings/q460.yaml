game: hololive
title: Flare counts herself among the 3rd generation
title_ja: 「氷姿雪魄」は、アーツを使うフレア自身も数える
source: Q460
A:
  center: {card: hBP05-066, as: flare, cheer: [yellow, yellow]}
do:
  - {arts: 氷姿雪魄}
expect:
  always: {B.center: {damage: 40}}
