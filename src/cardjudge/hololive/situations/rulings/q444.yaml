game: hololive
title: Shoot for the Moon lets Nerissa use an Arts with one cheer fewer
title_ja: 「Shoot for the Moon」で、アーツに必要な無色エールが1枚減る
source: Q444
A:
  oshi: hBP05-006
  holo_power: 4
  center: {card: hBP02-066, as: nerissa, cheer: [purple]}
do:
  - {skill: Shoot for the Moon}
  - {arts: アイドルソングというものは}
expect:
  always: {B.center: {damage: 60}}
