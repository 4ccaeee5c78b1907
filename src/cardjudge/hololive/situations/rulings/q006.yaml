game: hololive
title: IRyS's HOPE may put back the very card that it took
title_ja: 「HOPE」で手札に加えたカードを、そのままホロパワーに戻せる
source: Q6
A:
  hand: [hSD01-003]
  deck: [hSD01-016, 10]
  back: [{card: hSD01-007, as: irys}]
do:
  - {collab: irys, pick: [hSD01-016, hSD01-016]}
expect:
  always: {A: {hand: [hSD01-003], holo_power: 1}, order: [{kind: ability, ability: HOPE}]}
