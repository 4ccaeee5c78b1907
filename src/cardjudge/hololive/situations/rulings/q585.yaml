game: hololive
title: Cards attached to the Haato that her oshi skill returns are archived
title_ja: 推しスキルでデッキに戻す〈赤井はあと〉に付いていたカードは、アーカイブされる
source: Q585
A:
  oshi: hBP07-004
  holo_power: 2
  back: [{card: hBP03-031, as: haato, cheer: [red], attached: [hBP01-121]}]
do:
  - {skill: normal}
expect:
  always: {haato: {zone: deck}, A: {archive: [red, hBP01-121, blank, blank]}}
