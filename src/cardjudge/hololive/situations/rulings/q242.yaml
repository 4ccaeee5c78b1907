game: hololive
title: Marine's pirate crew search works once a turn, even on a second copy
title_ja: 「宝鐘の海賊団」は、別の同名カードでもターンに1回しか使えない
source: Q242
A:
  hand: [hBP02-032, hBP02-032]
  deck: [hBP02-033, hBP02-033, 10]
  center: {card: hBP02-028, as: first}
  back: [{card: hBP02-028, as: second}]
do:
  - {bloom: hBP02-032, onto: first, use: [宝鐘の海賊団]}
  - {bloom: hBP02-032, onto: second}
expect:
  always: {A: {hand: [hBP02-033]}, second: {card: hBP02-032}}
