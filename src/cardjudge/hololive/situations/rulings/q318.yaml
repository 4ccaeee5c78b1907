game: hololive
title: Mococo's Bloom effect can find FUWAMOCO
title_ja: 「遊びの時間だー！」で〈FUWAMOCO〉を手札に加えられる
source: Q318
A:
  hand: [hBP03-038]
  deck: [hBP03-050, 10]
  center: {card: hBP03-037, as: mococo}
do:
  - {bloom: hBP03-038, onto: mococo, use: [遊びの時間だー！]}
expect:
  always: {A: {hand: [hBP03-050]}}
