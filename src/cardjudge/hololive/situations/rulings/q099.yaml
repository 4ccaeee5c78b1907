game: hololive
title: For SorAZ, Penlight may fetch a white or a green cheer
title_ja: SorAZがいれば、ペンライトで白エールも緑エールも選べる
source: Q99
A:
  hand: [hBP01-105]
  holo_power: 1
  cheer_deck: [white, green, red]
  center: {card: hSD01-013, as: soraz}
do:
  - {support: hBP01-105}
expect:
  possible: [{soraz: {cheer: [white]}}, {soraz: {cheer: [green]}}]
  never: [{soraz: {cheer: [red]}}]
