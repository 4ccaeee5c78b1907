game: hololive
title: Pekora's oshi skill, then the life, then Shooting Star
title_ja: 「野兎たち～」、ライフ、「シューティングスター」の順に処理する
source: Q216
A:
  oshi: hBP01-007
  holo_power: 2
  center: {card: hBP01-081, as: suisei, cheer: [blue, blue, blue, blue]}
B:
  oshi: hBP01-004
  holo_power: 2
  life: [red, 4]
  center: {card: hBP01-039, as: pekora, cheer: [green]}
  back: [{card: hBP01-034, as: aki}]
do:
  - {arts: 輝く彗星, use: [野兎たち～, シューティングスター], decline: [輝く彗星, ほうき星]}
expect:
  always:
    aki: {damage: 60, cheer: [green, red]}
    order:
      - {kind: damage, target: pekora}
      - {kind: ability, ability: 野兎たち～}
      - {kind: life, player: B}
      - {kind: ability, ability: シューティングスター}
      - {kind: damage, target: aki, amount: 60}
