game: hololive
title: Gorgeous PC finds the red and blue FUWAMOCO for a blue oshi
title_ja: 推しが青なら、〈ゴージャスパソコン〉で赤と青の〈FUWAMOCO〉を手札に加えられる
source: Q340
A:
  oshi: hBP03-004
  holo_power: 1
  hand: [hBP03-084]
  deck: [hBP03-038, hBP03-050, 10]
do:
  - {support: hBP03-084, use: [hBP03-084]}
expect:
  always: {A: {hand: [hBP03-050], holo_power: 0}}
