game: hololive
title: Riona's Arts names its number of cards before archiving any
title_ja: 「レゾナンスロア」は、枚数を宣言してからまとめてアーカイブする
source: Q516
A:
  center: {card: hBP06-020, as: riona, cheer: [white, white, white]}
do:
  - {arts: レゾナンスロア, pick: [2]}
expect:
  always: {A: {deck: 18}, B.center: {damage: 190}}
