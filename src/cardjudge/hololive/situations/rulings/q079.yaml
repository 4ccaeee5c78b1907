game: hololive
title: AREA 15 sends one cheer to each holomem, and colours may repeat
title_ja: 「AREA 15」は1人に1枚ずつ送り、同じ色のエールも選べる
source: Q79
A:
  archive: [green, green, green]
  center: {card: hBP01-024, as: zeta}
  back: [{card: hBP01-055, as: iofi}]
do:
  - {collab: iofi, use: [AREA 15]}
expect:
  possible: [{zeta: {cheer: [green]}, iofi: {cheer: [green]}}]
  never: [{zeta: {cheer: 2}}, {iofi: {cheer: 2}}]
