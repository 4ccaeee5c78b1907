game: hololive
title: Towa can archive a holocap and down the holomem that needed it
title_ja: 「そういう感じなんだ」で〈ホロキャップ〉をアーカイブされたホロメンは、HPが足りなければダウンする
source: Q363
A:
  oshi: hBP03-005
  center: {card: hBP03-052, as: towa, cheer: [purple]}
B:
  center: {card: hBP01-096, as: pekora, hp_left: 20, attached: [hBP03-095]}
  back: [blank]
do:
  - {arts: そういう感じなんだ, use: [そういう感じなんだ]}
expect:
  always:
    pekora: {zone: archive}
    B: {life: 4}
    order: [{kind: move, card: hBP03-052}, {kind: damage, amount: 20}, {kind: down}]
