game: hololive
title: Iroha's Arts shows the top cheer, then its player picks who gets it
title_ja: 「元気を全力でお届けします！」はエールを公開してから送り先を選ぶ
source: Q76
A:
  cheer_deck: [red, 5]
  center: {card: hBP01-050, as: iroha, cheer: [green, green]}
  back: [{card: hSD01-015, as: koyori}, {card: hBP01-056, as: lui}]
do:
  - {arts: 元気を全力でお届けします！, pick: [lui]}
expect:
  always: {lui: {cheer: [red]}}
