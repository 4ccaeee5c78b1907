game: hololive
title: The down and the life come before Shooting Star
title_ja: ダウンとライフの処理が終わってから「シューティングスター」を使う
source: Q215
A:
  oshi: hBP01-007
  holo_power: 2
  center: {card: hBP01-081, as: suisei, cheer: [blue, blue, blue, blue]}
B:
  center: {card: hSD01-003, as: sora}
  back: [{card: hBP01-029, as: irys}]
do:
  - {arts: 輝く彗星, use: [シューティングスター], decline: [輝く彗星, ほうき星]}
expect:
  always:
    irys: {damage: 60}
    order:
      - {kind: down, target: sora}
      - {kind: life, player: B}
      - {kind: ability, ability: シューティングスター}
      - {kind: damage, target: irys, amount: 60}
