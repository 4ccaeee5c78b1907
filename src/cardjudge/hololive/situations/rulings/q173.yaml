game: hololive
title: A Debut cannot Bloom into a Debut
title_ja: DebutからDebutにはBloomできない
source: Q173
A:
  hand: [hSD01-004]
  center: {card: hSD01-003, as: sora}
do:
  - {bloom: hSD01-004, onto: sora}
expect:
  always: {illegal: 1}
