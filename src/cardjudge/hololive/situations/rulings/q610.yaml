game: hololive
title: The first Frontier Spirit can be played just to return an AZKi
title_ja: 1枚目の〈フロンティアスピリット〉も、〈AZKi〉を手札に戻すために使える
source: Q610
A:
  hand: [hBP07-100]
  archive: [hSD01-008, green]
  center: {card: hSD01-008, as: azki}
do:
  - {support: hBP07-100}
expect:
  always: {A: {hand: [hSD01-008]}, azki: {cheer: 0}}
