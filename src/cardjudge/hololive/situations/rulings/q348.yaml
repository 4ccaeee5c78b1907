game: hololive
title: Call-In cannot be played when the opponent has only a center
title_ja: 相手がセンターだけなら〈凸待ち〉は使えない
source: Q348
A:
  life: 4
  hand: [hBP03-088]
do:
  - {support: hBP03-088}
expect:
  always: {illegal: 1}
