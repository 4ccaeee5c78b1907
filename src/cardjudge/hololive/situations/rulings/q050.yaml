game: hololive
title: A support card whose roll failed still earns Mumei's +20
title_ja: ホロリスの輪で2以下が出ても「Oh,Hi」は+20される
source: Q50
A:
  hand: [hSD01-020]
  archive: [green]
  center: {card: hBP01-015, as: mumei, cheer: [white]}
do:
  - {support: hSD01-020, dice: [2]}
  - {arts: "Oh,Hi"}
expect:
  always: {mumei: {cheer: [white]}, B.center: {damage: 30}}
