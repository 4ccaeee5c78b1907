game: hololive
title: Call-In sets off no collab effect
title_ja: 〈凸待ち〉で移動しても、コラボエフェクトは誘発しない
source: Q349
A:
  life: 4
  hand: [hBP03-088]
B:
  back: [{card: hSD07-011, as: miko, attached: [hBP03-098]}]
do:
  - {support: hBP03-088}
expect:
  always: {B: {collab: miko, hand: []}, A.center: {damage: 0}}
