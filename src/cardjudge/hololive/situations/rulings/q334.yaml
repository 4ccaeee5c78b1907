game: hololive
title: Risu gets +10 with only one of Iofi and Moona
title_ja: 「繋がる願い」は、イオフィかムーナの片方だけでも+10される
source: Q334
A:
  center: {card: hBP03-074, as: risu, cheer: [yellow]}
  back: [{card: hBP01-088, as: moona}]
do:
  - {arts: 繋がる願い}
expect:
  always: {B.center: {damage: 30}}
