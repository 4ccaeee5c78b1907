game: hololive
title: A 1st and a 1st Buzz may Bloom into each other
title_ja: 1stと1st Buzzは、どちらからでもBloomできる
source: Q141
A:
  hand: [hSD01-005, hSD01-006]
  center: {card: hSD01-006, as: buzz}
  back: [{card: hSD01-005, as: plain}]
do:
  - {bloom: hSD01-005, onto: buzz}
  - {bloom: hSD01-006, onto: plain}
expect:
  always: {buzz: {card: hSD01-005}, plain: {card: hSD01-006}}
