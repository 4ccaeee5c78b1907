game: hololive
title: Fubukingdom takes 1 life however many dice are odd
title_ja: 「フブキングダム」は奇数が何回出ても、減らすライフは1
source: Q233
# One life for the down, and one for the skill.
A:
  oshi: hBP02-001
  holo_power: 2
  center: {card: hBP02-008, as: fubuki, cheer: [white], attached: [hBP02-089]}
  back:
    - {card: blank, attached: [hBP02-089]}
    - {card: blank, attached: [hBP02-089]}
    - {card: blank, attached: [hBP02-090]}
    - {card: blank, attached: [hBP02-090]}
    - {card: blank, attached: [hBP02-090]}
B:
  center: {card: blank, as: victim, hp: 30}
  back: [blank]
do:
  - {arts: こんこんきーつね！, use: [フブキングダム], dice: [1, 3, 2]}
expect:
  always:
    B: {life: 3}
    order: [{kind: roll, amount: 1}, {kind: roll, amount: 3}, {kind: roll, amount: 2}]
