game: hololive
title: Ollie's Bloom effect can heal a different Ollie
title_ja: 「オリーを見てください！」は、Bloomしたのとは別のオリーも回復できる
source: Q396
A:
  oshi: hBP02-006
  holo_power: 2
  archive: [hBP04-061]
  center: {card: hBP02-050, as: ollie, damage: 50}
  back: [{card: hBP02-048, as: other, damage: 100}]
do:
  - {skill: 蘇るオリー, use: [蘇るオリー], pick: [other]}
expect:
  always: {ollie: {card: hBP04-061, damage: 50}, other: {damage: 0}}
