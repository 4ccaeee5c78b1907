game: hololive
title: Friend takes 30 off the 50 special damage from Suisei's oshi skill
title_ja: 「ほうき星」の特殊ダメージ50はフレンドで20に軽減できる
source: Q41
A:
  oshi: hBP01-007
  holo_power: 2
  center: {card: hBP01-076, as: suisei, cheer: [blue]}
B:
  back: [{card: hBP01-017, as: mumei, attached: [hBP01-117]}]
do:
  - {arts: スターの原石, use: [ほうき星], decline: [シューティングスター], pick: [no, ほうき星, yes]}
expect:
  always:
    mumei: {damage: 30, attached: []}
    order:
      - {kind: ability, ability: ほうき星}
      - {kind: replace, card: hBP01-117}
      - {kind: damage, target: mumei, amount: 20}
