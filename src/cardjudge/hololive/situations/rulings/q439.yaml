game: hololive
title: Okayu's SP skill cannot move a back holomem into an empty center
title_ja: 相手のセンターがいなければ、「ウマウマ！」でバックをセンターに出せない
source: Q439
A:
  oshi: hBP05-004
  holo_power: 3
  center: {card: hSD03-002, as: okayu}
B:
  center: null
  back: [{card: hSD01-003, as: sora, damage: 10}]
do:
  - {skill: ウマウマ！, use: [ウマウマ！]}
expect:
  always: {B: {center: null}, A: {hand: 3}}
