game: hololive
title: Ollie's Zombie Tactics can Bloom with a card that paid for it
title_ja: 「ゾンビ戦術」のコストでアーカイブしたホロメンでBloomできる
source: Q260
A:
  oshi: hBP02-006
  holo_power: [hBP02-050, 1]
  center: {card: hBP02-048, as: ollie}
do:
  - {skill: ゾンビ戦術}
expect:
  always: {ollie: {card: hBP02-050}}
