game: hololive
title: A Bloom may lower HP, but only to more than the damage taken
title_ja: HPが下がるBloomもできるが、受けているダメージ以下のHPにはできない
source: Q179
A:
  hand: [hBP01-041, hBP01-041]
  cheer_deck: 0
  center: {card: hBP05-014, as: lighter, damage: 80}
  back: [{card: hBP05-014, as: heavier, damage: 90}]
do:
  - {bloom: hBP01-041, onto: lighter}
  - {bloom: hBP01-041, onto: heavier}
expect:
  always: {illegal: 2, lighter: {hp_left: 10}}
