game: hololive
title: Lambduck can have Watame's fan and Subaru's fan at once
title_ja: 〈ラムダック〉には〈わためいと〉と〈スバ友〉を同時に付けられる
source: Q542
A:
  hand: [hBP03-112, hBP06-104]
  center: {card: hBP06-083, as: lambduck}
do:
  - {support: hBP03-112, onto: lambduck}
  - {support: hBP06-104, onto: lambduck}
expect:
  always: {lambduck: {attached: [hBP03-112, hBP06-104]}}
