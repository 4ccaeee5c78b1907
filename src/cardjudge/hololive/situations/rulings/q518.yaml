game: hololive
title: Iroha's Gift sends a cheer if a collab effect first brings the hand up to five
title_ja: コラボエフェクトで先に手札が5枚になれば、「元気をお届け！」でエールを送れる
source: Q518
A:
  hand: 4
  center: {card: hBP06-026, as: iroha}
  back: [{card: hSD06-008, as: koyori}]
do:
  - {collab: koyori, use: [元気をお届け！], pick: [ずのー！]}
expect:
  always: {A: {hand: 5}, koyori: {cheer: 1}}
