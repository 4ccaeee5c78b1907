game: hololive
title: Mane-chan cannot be played as the only card in hand
title_ja: 手札がマネちゃんだけでは使えない
source: Q14
A:
  hand: [hSD01-017]
do:
  - {support: hSD01-017}
expect:
  always: {illegal: 1}
