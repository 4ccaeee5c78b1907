game: hololive
title: A 1st may Bloom into a 1st and a 2nd into a 2nd, but never downwards
title_ja: 1stから1st、2ndから2ndにはBloomできるが、レベルは下げられない
source: Q140
A:
  hand: [hBP01-022, hBP01-047, hSD01-010]
  center: {card: hSD01-005, as: sora}
  back: [{card: hSD01-011, as: azki}, {card: hSD01-011, as: another}]
do:
  - {bloom: hBP01-022, onto: sora}
  - {bloom: hBP01-047, onto: azki, decline: [いのちの軌跡]}
  - {bloom: hSD01-010, onto: another}
expect:
  always: {illegal: 3, sora: {card: hBP01-022}, azki: {card: hBP01-047}}
