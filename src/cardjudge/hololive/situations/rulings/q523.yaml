game: hololive
title: Ayame's Arts names its number of cheers before archiving any
title_ja: 「百鬼乱舞 -朧月-」は、枚数を宣言してからまとめてアーカイブする
source: Q523
A:
  oshi: hSD02-001
  center: {card: hBP06-039, as: ayame, cheer: [red, red]}
do:
  - {arts: 百鬼乱舞 -朧月-, use: [百鬼乱舞 -朧月-], pick: [2]}
expect:
  always: {A: {cheer_deck: 8}, B.center: {damage: 160}}
