game: hololive
title: Holo power keeps its order after being looked at
title_ja: ホロパワーを見た後も、順番は変えられない
source: Q183
A:
  oshi: hSD01-002
  holo_power: [hSD01-003, hSD01-004, hSD01-005, hSD01-006]
  deck: [hSD01-016, hSD01-017, 10]
  back: [{card: hBP01-031, as: irys}]
do:
  - {collab: irys, pick: [hSD01-016]}
  - {skill: 右手にマイク}
expect:
  always: {A: {hand: [hSD01-016], archive: [hSD01-017, hSD01-003, hSD01-004], holo_power: 2}}
