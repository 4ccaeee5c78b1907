game: hololive
title: Aki's Arts shows the top cheer, then its player picks who gets it
title_ja: 「アキロゼ幻想曲」はエールを公開してから送り先を選ぶ
source: Q65
A:
  cheer_deck: [red, 5]
  center: {card: hBP01-035, as: aki, cheer: [green], attached: [hBP01-114]}
  back: [{card: hBP01-056, as: lui}]
do:
  - {arts: アキロゼ幻想曲, pick: [lui]}
expect:
  always: {lui: {cheer: [red]}}
