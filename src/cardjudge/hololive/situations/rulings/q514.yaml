game: hololive
title: Debut Riona finds only a FLOW GLOW holomem that also has a collab effect
title_ja: 「一緒に共闘しよ」で探せるのは、コラボエフェクトと#FLOW GLOWの両方を持つホロメンだけ
source: Q514
turn: {number: 2}
A:
  deck: [5, hSD10-008, hSD10-002, hSD01-004]
  back: [{card: hBP06-016, as: riona}]
do:
  - {collab: riona}
expect:
  possible: [{A: {hand: [hSD10-008]}}]
  never: [{A: {hand: [hSD10-002]}}, {A: {hand: [hSD01-004]}}]
