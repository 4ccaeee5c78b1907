game: hololive
title: BAU BAU! reaches the back even with no center or collab to face
title_ja: 相手のセンターもコラボもいなくても、「BAU BAU!」でバックを対象にできる
source: Q303
A:
  oshi: hBP03-004
  holo_power: 2
  center: {card: hBP03-040, as: fuwawa, cheer: [blue]}
B:
  center: null
  back: [{card: hSD01-003, as: sora}]
do:
  - {skill: BAU BAU!}
  - {arts: チワワじゃないよ、フワワだよ, target: sora}
expect:
  always: {sora: {damage: 30}}
