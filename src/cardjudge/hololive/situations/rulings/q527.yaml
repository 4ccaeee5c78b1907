game: hololive
title: Chloe's Arts reveals what there is of a deck of three
title_ja: デッキが3枚でも「二人で紡いだ魔法」は、あるだけ公開する
source: Q527
A:
  deck: [hSD01-003, hSD01-008, hSD01-016]
  center: {card: hBP06-055, as: chloe, cheer: [blue, purple]}
do:
  - {arts: 二人で紡いだ魔法}
expect:
  always: {A: {deck: 0, archive: 3}, B.center: {damage: 140}}
