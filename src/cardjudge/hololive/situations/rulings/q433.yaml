game: hololive
title: Iofi's SP skill may take just one holomem
title_ja: 「Kekuatan Iofi」では、1枚だけ手札に加えてもよい
source: Q433
A:
  oshi: hBP05-002
  holo_power: 3
  deck: [hBP01-088, hBP01-088, 10]
  center: {card: hBP05-019, as: iofi, cheer: [green, green]}
do:
  - {skill: Kekuatan Iofi}
expect:
  possible: [{A: {hand: [hBP01-088]}, iofi: {cheer: []}}, {A: {hand: [hBP01-088, hBP01-088]}}]
