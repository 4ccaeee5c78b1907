game: hololive
title: First Gravity can take SorAZ
title_ja: First GravityでSorAZを手札に加えられる
source: Q17
A:
  hand: [hSD01-021]
  deck: [hSD01-013, hSD01-007, 10]
do:
  - {support: hSD01-021, pick: [hSD01-013]}
expect:
  always: {A: {hand: [hSD01-013], deck: 11}}
