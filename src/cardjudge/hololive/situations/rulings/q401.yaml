game: hololive
title: Matsuri must take a cheer for each roll of 4 or more
title_ja: 「レッツ ショッピング」では、4以上が出た回数分のエールを必ず送る
source: Q401
A:
  hand: [hBP04-082]
  center: {card: hBP04-080, as: matsuri}
  back: [{card: hBP02-008, as: fubuki}, {card: hBP03-031, as: haato}]
do:
  - {bloom: hBP04-082, onto: matsuri, use: [レッツ ショッピング], dice: [4, 5, 6]}
expect:
  always: {matsuri: {cheer: 3}}
