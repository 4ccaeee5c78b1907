game: hololive
title: Call-In cannot be played when life is level
title_ja: ライフが同じなら〈凸待ち〉は使えない
source: Q345
A:
  hand: [hBP03-088]
B:
  back: [{card: hSD01-003, as: sora}]
do:
  - {support: hBP03-088}
expect:
  always: {illegal: 1}
