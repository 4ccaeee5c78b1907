game: hololive
title: A holomem brought out by Call-In goes back and rests as usual
title_ja: 〈凸待ち〉で移動したホロメンも、リセットステップでバックに戻ってお休みする
source: Q350
A:
  life: 4
  hand: [hBP03-088]
B:
  back: [{card: hSD01-003, as: sora}]
do:
  - {support: hBP03-088}
  - {go_to: main, pick: [sora]}
expect:
  always: {sora: {zone: back, resting: true}}
