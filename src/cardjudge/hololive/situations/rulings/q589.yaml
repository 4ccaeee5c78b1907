game: hololive
title: Kronii's extra turn starts from the reset step, before the opponent plays
title_ja: 「時間の典獄」の追加ターンは、相手のターンより先にリセットステップから始まる
source: Q589
A:
  oshi: hBP07-005
  holo_power: 4
  center: {card: hBP07-056, as: kronii}
  collab: {card: hSD01-003, as: sora}
do:
  - {skill: sp}
  - {go_to: main}
expect:
  always: {sora: {zone: back, resting: true}, A: {hand: 1, cheer_deck: 9}, B: {hand: 0}}
