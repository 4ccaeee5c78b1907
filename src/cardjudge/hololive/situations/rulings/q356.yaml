game: hololive
title: SSRB can stand in even when the back has no cheer
title_ja: バックにエールがなくても、〈SSRB〉をかわりにアーカイブできる
source: Q356
A:
  hand: [hBP03-019]
  center: {card: hBP03-016, as: botan, attached: [hBP03-106]}
  back: [{card: hSD01-008, as: azki}]
do:
  - {bloom: hBP03-019, onto: botan, use: [歌う事は楽しい事, hBP03-106]}
expect:
  always: {A: {archive: [hBP03-106]}, B.center: {damage: 30}}
