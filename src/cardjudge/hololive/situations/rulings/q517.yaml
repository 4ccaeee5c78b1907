game: hololive
title: Iroha's Gift sends no cheer if a collab effect first takes the hand below five
title_ja: コラボエフェクトで先に手札が4枚になると、「元気をお届け！」でエールを送れない
source: Q517
A:
  hand: 5
  center: {card: hBP06-026, as: iroha}
  back: [{card: hSD04-004, as: choco}]
do:
  - {collab: choco, use: [地獄盛りごはん, 元気をお届け！], pick: [地獄盛りごはん]}
expect:
  always: {A: {hand: 4}, choco: {cheer: 0}}
