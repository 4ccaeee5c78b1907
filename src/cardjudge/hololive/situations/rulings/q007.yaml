game: hololive
title: AZKi's collab effect can roll with an empty cheer deck
title_ja: エールデッキが0枚でも「広がる地図」は使える
source: Q7
A:
  cheer_deck: 0
  back: [{card: hSD01-009, as: azki}]
do:
  - {collab: azki, use: [広がる地図], dice: [1]}
expect:
  always: {azki: {zone: back, cheer: []}, order: [{kind: roll, amount: 1}]}
