game: hololive
title: Risu's BRRRR draws even with an empty cheer deck
title_ja: エールデッキが0枚でも、「BRRRR」で1枚引く
source: Q468
A:
  cheer_deck: 0
  back: [{card: hBP05-073, as: risu}]
do:
  - {collab: risu}
expect:
  always: {A: {hand: 1}}
