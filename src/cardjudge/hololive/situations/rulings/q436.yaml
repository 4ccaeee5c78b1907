game: hololive
title: Polka's oshi skill cannot stop drawing early
title_ja: 「ポルカの伝説」は、途中で引くのをやめられない
source: Q436
A:
  oshi: hBP05-003
  holo_power: 2
  center: {card: hBP01-068, as: polka, attached: [hBP01-126, hBP01-126, hBP01-126, hBP01-126]}
do:
  - {skill: ポルカの伝説}
expect:
  always: {A: {hand: 4}}
