game: hololive
title: Spot Riona finds only a FLOW GLOW holomem that also has a collab effect
title_ja: 「私の元においで～っ」で探せるのは、コラボエフェクトと#FLOW GLOWの両方を持つホロメンだけ
source: Q489
A:
  hand: 1
  deck: [5, hSD10-008, hSD10-002, hSD01-004]
  back: [{card: hSD10-010, as: riona}]
do:
  - {collab: riona}
expect:
  possible: [{A: {hand: [hSD10-008]}}]
  never: [{A: {hand: [hSD10-002]}}, {A: {hand: [hSD01-004]}}]
