game: hololive
title: Raden's Arts moves one cheer to each of two back holomem, then deals 30 more
title_ja: 「御後がよろしいようで」は、バック2人に1枚ずつ付け替えてから+30のダメージを与える
source: Q620
A:
  oshi: hBP04-002
  center: {card: hBP04-025, as: raden, cheer: [green, green, green, green]}
  back: [{card: hSD01-003, as: sora}, {card: hSD01-008, as: azki}]
do:
  - {arts: 御後がよろしいようで, use: [御後がよろしいようで]}
expect:
  always: {raden: {cheer: 2}, sora: {cheer: 1}, azki: {cheer: 1}, B.center: {damage: 170}}
