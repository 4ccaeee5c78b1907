game: hololive
title: Both downs come first, then both lives, then Kobo's oshi skill
title_ja: 2人のダウン処理、ライフ2枚、こぼの推しスキルの順に処理する
source: 11.3.2, 11.5.1
A:
  oshi: hBP01-008
  holo_power: 1
  center: {card: hBP01-087, as: kobo, cheer: [blue, blue, blue]}
B:
  center: {card: hBP01-015, as: front, hp_left: 60}
  collab: {card: hBP01-092, as: side, hp_left: 40}
  back: [{card: hBP01-017, as: rear, damage: 60}]
do:
  - {arts: 波のマントラ, target: side, use: [波のマントラ, レイン・シャーマニズム]}
expect:
  always:
    B: {life: 3}
    rear: {damage: 80, cheer: 2}
    order: [{kind: down}, {kind: down}, {kind: life}, {kind: life}, {kind: ability, card: hBP01-008}]
