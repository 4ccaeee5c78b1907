game: hololive
title: Pekora's collab effect can roll with an empty cheer deck
title_ja: エールデッキが0枚でも「ギャラクシーアイドル」のサイコロは振れる
source: Q70
A:
  oshi: hBP01-004
  cheer_deck: 0
  back: [{card: hBP01-039, as: pekora}]
do:
  - {collab: pekora, use: [ギャラクシーアイドル], dice: [2]}
expect:
  always: {pekora: {cheer: []}, order: [{kind: roll, amount: 2}]}
