game: hololive
title: IRyS's collab effect must take a holo power and replace it
title_ja: 「希望の庭園」は強制で、ホロパワーを必ず1枚手札に加える
source: Q59
A:
  deck: [hSD01-016, 10]
  back: [{card: hBP01-031, as: irys}]
do:
  - {collab: irys, decline: [希望の庭園]}
expect:
  always: {A: {hand: [hSD01-016], holo_power: 1, deck: 9}}
