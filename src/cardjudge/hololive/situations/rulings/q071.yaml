game: hololive
title: With Overwrite in force, AZKi may Bloom into a 1st as well as a 2nd
title_ja: 「Overwrite」が有効でも、通常どおり1stにBloomできる
source: Q71
A:
  life: 3
  hand: [hSD01-010, hSD01-011]
  center: {card: hBP01-045, as: usual}
  back: [{card: hBP01-045, as: skipping}]
do:
  - {bloom: hSD01-010, onto: usual}
  - {bloom: hSD01-011, onto: skipping}
expect:
  always: {usual: {card: hSD01-010}, skipping: {card: hSD01-011}}
