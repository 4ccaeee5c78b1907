game: hololive
title: 1st Korone gets no +50 from an oshi skill that did not make her active
title_ja: 「無限の体力」でアクティブになっていなければ、「しばきあげパンチング」は+50されない
source: Q548
A:
  oshi: hBP03-006
  holo_power: 2
  center: {card: hBP06-069, as: korone, cheer: [purple]}
do:
  - {skill: normal}
  - {arts: しばきあげパンチング}
expect:
  always: {B.center: {damage: 30}}
