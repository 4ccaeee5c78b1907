game: hololive
title: Matsuri rolls all her dice before any cheer is sent
title_ja: 「レッツ ショッピング」は、すべて振り終えてからエールを送る
source: Q400
A:
  hand: [hBP04-082]
  center: {card: hBP04-080, as: matsuri}
  back: [{card: hBP02-008, as: fubuki}, {card: hBP03-031, as: haato}]
do:
  - {bloom: hBP04-082, onto: matsuri, use: [レッツ ショッピング], dice: [4, 1, 6]}
expect:
  always:
    matsuri: {cheer: 2}
    order: [{kind: roll, amount: 4}, {kind: roll, amount: 1}, {kind: roll, amount: 6}, {kind: attach}]
  never: [{order: [{kind: attach}, {kind: roll}]}]
