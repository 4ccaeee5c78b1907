game: hololive
title: La+'s oshi skill makes Matsuri's three dice all 5
title_ja: 「レッツ ショッピング」で3回振るなら、「総帥のお仕事」ですべて5になる
source: Q420
A:
  oshi: hBP04-005
  holo_power: 2
  hand: [hBP04-082]
  center: {card: hBP04-080, as: matsuri}
  back: [{card: hBP02-008, as: fubuki}, {card: hBP03-031, as: haato}]
do:
  - {skill: 総帥のお仕事}
  - {bloom: hBP04-082, onto: matsuri, use: [レッツ ショッピング], dice: [1, 2, 3]}
expect:
  always:
    matsuri: {cheer: 3}
    order: [{kind: roll, amount: 5}, {kind: roll, amount: 5}, {kind: roll, amount: 5}]
