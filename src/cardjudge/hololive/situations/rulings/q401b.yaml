game: hololive
title: Matsuri takes what is left of a short cheer deck
title_ja: エールデッキが足りなければ、「レッツ ショッピング」では残りをすべて送る
source: Q401
A:
  hand: [hBP04-082]
  cheer_deck: 2
  center: {card: hBP04-080, as: matsuri}
  back: [{card: hBP02-008, as: fubuki}, {card: hBP03-031, as: haato}]
do:
  - {bloom: hBP04-082, onto: matsuri, use: [レッツ ショッピング], dice: [4, 5, 6]}
expect:
  always: {matsuri: {cheer: 2}, A: {cheer_deck: 0}}
