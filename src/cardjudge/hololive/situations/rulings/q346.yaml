game: hololive
title: Call-In gives the opponent no holo power
title_ja: 〈凸待ち〉で移動しても、ホロパワーは増えない
source: Q346
A:
  life: 4
  hand: [hBP03-088]
B:
  back: [{card: hSD01-003, as: sora}]
do:
  - {support: hBP03-088}
expect:
  always: {B: {collab: sora, holo_power: 0, deck: 20}}
