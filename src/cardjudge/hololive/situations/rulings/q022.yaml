game: hololive
title: Zeta gets no roll for V.7 against Kanata's setting of HP
title_ja: 「ぎゅっぎゅっ」に対して「V.7」のサイコロは振れない
source: Q22
A:
  oshi: hBP01-001
  holo_power: 3
B:
  center: {card: hBP01-029, as: irys}
  collab: {card: hBP01-027, as: zeta}
do:
  - {skill: ぎゅっぎゅっ, use: [V.7]}
expect:
  always: {irys: {hp_left: 50}}
  never: [{order: [{kind: roll}]}]
