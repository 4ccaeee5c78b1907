game: hololive
title: Korone keeps her +50 if she Blooms after the oshi skill makes her active
title_ja: 「無限の体力」でアクティブになった後にBloomしても、「しばきあげパンチング」は+50される
source: Q532
A:
  oshi: hBP03-006
  holo_power: 2
  hand: [hBP06-069]
  center: {card: hBP03-061, as: korone, resting: true, cheer: [yellow]}
do:
  - {skill: normal}
  - {bloom: hBP06-069, onto: korone}
  - {arts: しばきあげパンチング}
expect:
  always: {B.center: {damage: 80}}
