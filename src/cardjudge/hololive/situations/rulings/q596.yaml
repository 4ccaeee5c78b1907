game: hololive
title: Cards attached to the Haato that Haachama Restaurant returns are archived
title_ja: 「Haachama ♥ Restaurant」でデッキに戻すホロメンに付いていたカードは、アーカイブされる
source: Q596
A:
  back: [{card: hBP07-040, as: chef}, {card: hBP03-031, as: haato, cheer: [red], attached: [hBP01-121]}]
do:
  - {collab: chef, use: [Haachama ♥ Restaurant]}
expect:
  always: {haato: {zone: deck}, A: {archive: [red, hBP01-121]}}
