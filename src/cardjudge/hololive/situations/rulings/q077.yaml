game: hololive
title: Iroha's cheer-sending Arts can be used with an empty cheer deck
title_ja: エールデッキが0枚でも「元気を全力でお届けします！」は使える
source: Q77
A:
  cheer_deck: 0
  center: {card: hBP01-050, as: iroha, cheer: [green, green]}
  back: [{card: hBP01-056, as: lui}]
do:
  - {arts: 元気を全力でお届けします！}
expect:
  always: {B.center: {damage: 20}, lui: {cheer: []}}
