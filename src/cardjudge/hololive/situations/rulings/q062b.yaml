game: hololive
title: If every back holomem rests, one takes the center and goes on resting
title_ja: バックが全員お休みなら、お休みのままセンターに移動する
source: Q62
A:
  center: {card: hBP01-034, as: aki, cheer: [green], attached: [hBP01-114], hp_left: 10}
  back: [{card: hSD01-008, as: azki, resting: true}]
do:
  - {arts: あらあら}
  - {go_to: main}
expect:
  always: {azki: {zone: center, resting: true}}
