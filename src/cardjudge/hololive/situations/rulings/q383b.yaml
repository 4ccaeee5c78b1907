game: hololive
title: Raden gets +30 by giving a cheer to each of two back holomem
title_ja: バック2人に1枚ずつ付け替えれば、「御後がよろしいようで」は+30される
source: Q383
A:
  oshi: hBP04-002
  center: {card: hBP04-025, as: raden, cheer: [green, green, green, green]}
  back: [blank, blank]
do:
  - {arts: 御後がよろしいようで, use: [御後がよろしいようで]}
expect:
  always: {A.back1: {cheer: 1}, A.back2: {cheer: 1}, B.center: {damage: 170}}
