game: hololive
title: Pigeotaurus and Mio's collab effect resolve in either order
title_ja: 〈ハトタウロス〉と「金瞳の綺羅星」は、好きな順で解決できる
source: Q614
A:
  archive: [hSD01-003]
  back: [{card: hBP07-028, as: mio, attached: [hBP07-106]}]
do:
  - {collab: mio, use: [hBP07-106]}
expect:
  possible:
    - {order: [{kind: ability, card: hBP07-106}, {kind: ability, card: hBP07-028}], A: {hand: [hSD01-003, hBP07-106]}}
    - {order: [{kind: ability, card: hBP07-028}, {kind: ability, card: hBP07-106}]}
