game: hololive
title: A center downed by its own Stone Axe is replaced in that turn's end step
title_ja: 石の斧でダウンしたセンターは、そのターンのエンドステップに補充する
source: Q62
A:
  center: {card: hBP01-034, as: aki, cheer: [green], attached: [hBP01-114], hp_left: 10}
  back: [{card: hSD01-008, as: azki, resting: true}, {card: hSD01-003, as: sora}]
do:
  - {arts: あらあら, pick: [sora]}
  - {go_to: main}
expect:
  always: {A: {center: sora, back: [azki]}}
