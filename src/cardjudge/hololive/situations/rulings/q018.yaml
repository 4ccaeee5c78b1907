game: hololive
title: Zeta's V.7 does not stop Kanata from setting HP to 50
title_ja: 「ぎゅっぎゅっ」はダメージではないので「V.7」では防げない
source: Q18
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
  never: [{order: [{kind: damage}]}]
