game: hololive
title: Two mascots that trigger on one collab resolve in either order
title_ja: 同じコラボで誘発した2枚のマスコットは、好きな順で解決できる
source: Q275
A:
  archive: [hBP02-090]
  back: [{card: hBP02-013, as: fubuki, attached: [hBP02-089, hBP02-091]}]
do:
  - {collab: fubuki, use: [hBP02-091]}
expect:
  always: {A: {hand: [blank, hBP02-090]}}
  possible:
    - {order: [{kind: ability, card: hBP02-089}, {kind: ability, card: hBP02-091}]}
    - {order: [{kind: ability, card: hBP02-091}, {kind: ability, card: hBP02-089}]}
