game: hololive
title: Gyudon takes two cheer off a baton pass
title_ja: 〈牛丼〉で、バトンタッチでアーカイブするエールが2枚減る
source: Q471
A:
  hand: [hBP05-075]
  center: {card: hBP02-015, as: noel, cheer: [white, white]}
  back: [{card: hSD01-003, as: sora}]
do:
  - {support: hBP05-075, pick: [noel]}
  - {baton_pass: sora}
expect:
  always: {noel: {zone: back, cheer: [white, white]}}
