game: hololive
title: Lethal special damage from an Arts does not down its target before the Arts damage
title_ja: 特殊ダメージでHPが0になっても、ダウン処理はアーツダメージを与えた後に行う
source: Q538
A:
  center: {card: hBP07-039, as: haato, cheer: [red, red]}
B:
  center: {card: hSD01-003, as: sora, hp_left: 20}
  back: [blank]
do:
  - {arts: 俺の名は〝ちゃまお〟漢の中の漢だ！}
expect:
  always:
    order:
      - {kind: damage, amount: 20}
      - {kind: damage, amount: 50}
      - {kind: down, target: sora}
