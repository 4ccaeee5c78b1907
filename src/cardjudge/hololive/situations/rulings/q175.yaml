game: hololive
title: A 1st may Bloom into a 1st or a 1st Buzz, but a Debut cannot skip to a 2nd
title_ja: 1stは1stにも1st BuzzにもBloomできるが、Debutから2ndには飛べない
source: Q175
A:
  hand: [hBP01-022, hSD01-006, hBP01-023]
  center: {card: hSD01-005, as: one}
  back: [{card: hSD01-005, as: two}, {card: hSD01-003, as: debut}]
do:
  - {bloom: hBP01-022, onto: one}
  - {bloom: hSD01-006, onto: two}
  - {bloom: hBP01-023, onto: debut}
expect:
  always: {illegal: 3, one: {card: hBP01-022}, two: {card: hSD01-006}}
