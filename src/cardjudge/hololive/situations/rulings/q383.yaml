game: hololive
title: Raden gets no +30 with only one back holomem
title_ja: バックが1人では、「御後がよろしいようで」は+30されない
source: Q383
A:
  oshi: hBP04-002
  center: {card: hBP04-025, as: raden, cheer: [green, green, green, green]}
  back: [blank]
do:
  - {arts: 御後がよろしいようで, use: [御後がよろしいようで]}
expect:
  always: {raden: {cheer: 4}, B.center: {damage: 140}}
