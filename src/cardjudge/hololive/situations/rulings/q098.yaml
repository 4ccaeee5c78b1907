game: hololive
title: Penlight can be played with only colourless holomem, and sends nothing
title_ja: 無色のホロメンしかいなくてもペンライトは使えるが、エールは送れない
source: Q98
A:
  hand: [hBP01-105]
  holo_power: 1
  cheer_deck: [white, green, 3]
  center: {card: hSD01-014, as: kanata}
do:
  - {support: hBP01-105}
expect:
  always: {A: {holo_power: 0, cheer_deck: 5, archive: [hBP01-105, blank]}, kanata: {cheer: []}}
