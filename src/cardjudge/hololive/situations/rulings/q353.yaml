game: hololive
title: The holocap can go on a 1st holomem, but does nothing there
title_ja: 〈ホロキャップ〉は1stにも付けられるが、効果はない
source: Q353
A:
  hand: [hBP03-095, hBP03-095]
  center: {card: hSD01-005, as: sora}
  back: [{card: hSD01-008, as: azki}]
do:
  - {support: hBP03-095, onto: sora}
  - {support: hBP03-095, onto: azki}
expect:
  always: {sora: {attached: [hBP03-095], hp: 150}, azki: {hp: 100}}
