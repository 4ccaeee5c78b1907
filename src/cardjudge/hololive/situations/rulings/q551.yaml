game: hololive
title: Mikkorone24 cannot be played with an empty deck just to roll
title_ja: デッキが0枚なら、サイコロを振るためだけに〈みっころね24〉は使えない
source: Q551
A:
  deck: 0
  hand: [hBP02-084]
do:
  - {support: hBP02-084}
expect:
  always: {illegal: 1}
