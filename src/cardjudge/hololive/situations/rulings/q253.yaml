game: hololive
title: A 1 on Mikkorone24's die gives only the two cards
title_ja: 〈みっころね24〉で1が出たら、2枚引くだけで終わる
source: Q253
A:
  hand: [hBP02-084]
  deck: [5, hBP02-028]
do:
  - {support: hBP02-084, dice: [1]}
expect:
  always: {A: {hand: [blank, blank], deck: 4}}
