game: hololive
title: Polka's oshi skill can be used when it would draw nothing
title_ja: 1枚も引けなくても、「ポルカの伝説」は使える
source: Q434
A:
  oshi: hBP05-003
  holo_power: 2
  hand: 4
  center: {card: hBP01-068, as: polka, attached: [hBP01-126, hBP01-126, hBP01-126, hBP01-126]}
do:
  - {skill: ポルカの伝説}
expect:
  always: {A: {hand: 4, deck: 20, holo_power: 0}}
