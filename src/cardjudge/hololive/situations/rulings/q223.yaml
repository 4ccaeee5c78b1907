game: hololive
title: Penlight may match one holomem's colour and send the cheer to another
title_ja: ペンライトのエールは、色を参照したのとは別のホロメンにも送れる
source: Q223
A:
  hand: [hBP01-105]
  holo_power: 1
  cheer_deck: [red, 5]
  center: {card: hBP01-056, as: lui}
  back: [{card: hBP01-076, as: suisei}]
do:
  - {support: hBP01-105, use: [hBP01-105], pick: [suisei]}
expect:
  always: {suisei: {cheer: [red]}}
