game: hololive
title: The opponent chooses who answers Call-In
title_ja: 〈凸待ち〉で移動するホロメンは、相手が選ぶ
source: Q369
A:
  life: 4
  hand: [hBP03-088]
B:
  back: [{card: hSD01-003, as: sora}, {card: hSD01-008, as: azki}]
do:
  - {support: hBP03-088}
expect:
  always: {order: [{kind: choice, player: B}]}
  possible: [{B: {collab: sora}}, {B: {collab: azki}}]
