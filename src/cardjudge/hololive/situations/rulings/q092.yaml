game: hololive
title: Kobo's collab effect can roll with an empty cheer deck
title_ja: エールデッキが0枚でも「こぼを海に連れて！」のサイコロは振れる
source: Q92
A:
  cheer_deck: 0
  center: {card: hBP01-024, as: zeta}
  back: [{card: hBP01-083, as: kobo}]
do:
  - {collab: kobo, use: [こぼを海に連れて！], dice: [4]}
expect:
  always: {kobo: {cheer: []}, zeta: {cheer: []}, order: [{kind: roll, amount: 4}]}
