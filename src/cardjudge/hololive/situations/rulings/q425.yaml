game: hololive
title: A fan attached after Luna's Bloom effect does not earn the +20
title_ja: 「一緒に最高のライブにしようね」の解決後にファンを付けても、+20は得られない
source: Q425
A:
  hand: [hBP03-012, hBP01-123]
  center: {card: hBP01-096, as: pekora, cheer: [white]}
  back: [{card: hBP03-009, as: luna}]
do:
  - {bloom: hBP03-012, onto: luna}
  - {support: hBP01-123, onto: pekora}
  - {arts: ぺこら～扉の向こう側へ～}
expect:
  always: {B.center: {damage: 10}}
