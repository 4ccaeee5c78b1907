game: hololive
title: Kronii's oshi skill draws the very bottom card first
title_ja: 「忘却の輪の上で」は、デッキの一番下のカードから順に引く
source: Q588
A:
  oshi: hBP07-005
  holo_power: 2
  hand: 1
  deck: [10, hSD01-016, hSD01-008, hSD01-003]
do:
  - {skill: normal, pick: [blank]}
expect:
  always: {A: {hand: [hSD01-003, hSD01-008]}}
