game: hololive
title: Elizabeth's oshi skill can move damage from the bodyguard Iroha to the center
title_ja: 「用心棒」のコラボが受けるアーツダメージも、「秩序の先駆者」でセンターがかわりに受けられる
source: Q564
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hSD13-001
  holo_power: 3
  center: {card: hSD13-007, as: elizabeth}
  collab: {card: hBP01-050, as: iroha}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, target: iroha, use: [秩序の先駆者]}
expect:
  always: {elizabeth: {damage: 30}, iroha: {damage: 0}}
