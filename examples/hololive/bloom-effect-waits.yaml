game: hololive
title: A Bloom effect set off by Kronii's Arts waits for the damage and the down
title_ja: クロニーのアーツで誘発したブルームエフェクトは、ダメージとダウン処理の後に解決する
source: 10.6.3, Q94
A:
  hand: [hBP01-079]
  center: {card: hBP01-095, as: kronii, cheer: [blue, blue, blue]}
  back: [{card: hBP01-076, as: suisei, placed_this_turn: true}]
B:
  center: {card: blank, as: front, hp_left: 60}
  back: [{card: blank, as: rear}]
do:
  - {arts: 早送り, use: [早送り]}
expect:
  always:
    rear: {damage: 20}
    order: [{kind: bloom}, {kind: damage, target: front}, {kind: down}, {kind: life}, {kind: ability, card: hBP01-079}]
