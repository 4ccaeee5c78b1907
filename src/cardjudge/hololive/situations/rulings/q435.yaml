game: hololive
title: Polka's oshi skill draws what is left of a short deck
title_ja: デッキが足りなければ、「ポルカの伝説」では残りをすべて引く
source: Q435
A:
  oshi: hBP05-003
  holo_power: 2
  deck: 3
  center: {card: hBP01-068, as: polka, attached: [hBP01-126, hBP01-126, hBP01-126, hBP01-126]}
do:
  - {skill: ポルカの伝説}
expect:
  always: {A: {hand: 3, deck: 0}, winner: null}
