game: hololive
title: IRyS's HOPE may keep the card that it took and put back another
title_ja: 「HOPE」で加えたカードを残し、別の手札をホロパワーにしてもよい
source: Q6
A:
  hand: [hSD01-003]
  deck: [hSD01-016, 10]
  back: [{card: hSD01-007, as: irys}]
do:
  - {collab: irys, pick: [hSD01-003]}
expect:
  always: {A: {hand: [hSD01-016], holo_power: 1}}
