game: hololive
title: Super PC need not take both the Debut and the 1st
title_ja: 〈スーパーパソコン〉では、Debutと1stの両方を加えなくてもよい
source: Q342
A:
  hand: [hBP03-085]
  deck: [hSD01-003, hSD01-005, 10]
do:
  - {support: hBP03-085}
expect:
  possible:
    - {A: {hand: [hSD01-003, hSD01-005]}}
    - {A: {hand: [hSD01-003]}}
    - {A: {hand: [hSD01-005]}}
    - {A: {hand: []}}
