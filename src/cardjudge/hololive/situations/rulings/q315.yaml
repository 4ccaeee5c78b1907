game: hololive
title: Lui's challenger draws nothing with only one card to archive
title_ja: 手札が1枚では、「challenger」で3枚引くことはできない
source: Q315
A:
  oshi: hBP01-005
  hand: [hBP02-028]
  center: {card: hBP03-035, as: lui, cheer: [red, red]}
do:
  - {arts: challenger, use: [challenger]}
expect:
  always: {A: {hand: [hBP02-028], archive: []}, B.center: {damage: 50}}
