game: hololive
title: Frontier Spirit cannot be played with no AZKi and no cheer in the archive
title_ja: アーカイブに〈AZKi〉もエールもなければ、〈フロンティアスピリット〉は使えない
source: Q612
A:
  hand: [hBP07-100]
  archive: [hBP07-100]
  center: {card: hSD01-008, as: azki}
do:
  - {support: hBP07-100}
expect:
  always: {illegal: 1}
