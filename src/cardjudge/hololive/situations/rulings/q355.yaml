game: hololive
title: SSRB can stand in for a back holomem's cheer
title_ja: 〈SSRB〉は、バックホロメンのエールのかわりにもアーカイブできる
source: Q355
A:
  hand: [hBP03-019]
  center: {card: hBP03-016, as: botan, attached: [hBP03-106]}
  back: [{card: hSD01-008, as: azki, cheer: [green]}]
do:
  - {bloom: hBP03-019, onto: botan, use: [歌う事は楽しい事, hBP03-106]}
expect:
  always: {A: {archive: [hBP03-106]}, azki: {cheer: [green]}, B.center: {damage: 30}}
