game: hololive
title: Call-In can bring out a resting holomem
title_ja: 〈凸待ち〉では、お休み中のホロメンも移動できる
source: Q347
A:
  life: 4
  hand: [hBP03-088]
B:
  back: [{card: hSD01-003, as: sora, resting: true}]
do:
  - {support: hBP03-088}
expect:
  always: {sora: {zone: collab, resting: true}}
