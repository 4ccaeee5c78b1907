game: hololive
title: Before her SP oshi skill, Baelz's oshi skill can be paid for but does nothing
title_ja: SP推しスキルを使う前でも「混沌の化身」は使えるが、何も起きない
source: Q503
A:
  oshi: hBP06-005
  holo_power: 1
do:
  - {skill: normal}
expect:
  always: {A: {holo_power: 0, hand: 0}}
  never: [{order: [{kind: roll}]}]
