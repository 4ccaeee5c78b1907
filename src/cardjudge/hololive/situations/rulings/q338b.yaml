game: hololive
title: Kanade can take the cheer of another holomem
title_ja: 「ここが私のステージだから！」で、ほかのホロメンのエールは付け替えられる
source: Q338
A:
  hand: [hBP03-082]
  center: {card: hBP03-080, as: kanade, cheer: [yellow, yellow]}
  back: [{card: hSD01-003, as: sora, cheer: [white]}]
do:
  - {bloom: hBP03-082, onto: kanade, use: [ここが私のステージだから！]}
expect:
  always: {kanade: {cheer: [yellow, yellow, white]}, sora: {cheer: []}}
