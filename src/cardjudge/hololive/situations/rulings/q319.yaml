game: hololive
title: Mococo does not rest when FUWAMOCO is the center
title_ja: センターが〈FUWAMOCO〉なら、「魔界乃番犬の暴れん坊」でお休みしない
source: Q319
turn: {player: B, number: 6}
A:
  center: {card: hBP03-050, as: fuwamoco}
  collab: {card: hBP03-039, as: mococo}
do:
  - {go_to: main, pick: [mococo]}
expect:
  always: {mococo: {zone: back, resting: false}}
