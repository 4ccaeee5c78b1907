game: hololive
title: Friendly PC brings out two Debuts even as the last card in hand
title_ja: 手札が〈フレンドリーパソコン〉だけでも、Debutホロメンを2枚出せる
source: Q470
A:
  hand: [hBP05-074]
  deck: [hBP03-025, hBP02-028, 10]
do:
  - {support: hBP05-074, use: [hBP05-074]}
expect:
  always: {A: {back: 2, hand: [], deck: 10}}
