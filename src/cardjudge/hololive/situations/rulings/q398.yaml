game: hololive
title: Subaru's Arts does not count Zain or 35P as cheer
title_ja: 「太陽少女」は、〈座員〉や〈35P〉をエールとして数えない
source: Q398
A:
  center: {card: hBP04-072, as: subaru, cheer: [yellow, yellow, yellow]}
  back: [{card: hBP01-068, as: polka, attached: [hBP01-126]}]
B:
  center: {card: hBP03-030, as: miko, attached: [hBP03-107]}
do:
  - {arts: 太陽少女}
expect:
  always: {miko: {damage: 130}}
