game: hololive
title: Lui's challenger draws 3 for two archived cards
title_ja: 手札2枚をアーカイブすれば、「challenger」で3枚引く
source: Q315
A:
  oshi: hBP01-005
  hand: [hBP02-028, hBP02-028]
  center: {card: hBP03-035, as: lui, cheer: [red, red]}
do:
  - {arts: challenger, use: [challenger]}
expect:
  always: {A: {hand: [blank, blank, blank], archive: 2}}
