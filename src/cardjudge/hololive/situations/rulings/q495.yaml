game: hololive
title: 2nd Su's collab effect makes the opponent's baton pass cost three more cheers of any colour
title_ja: 「感情の伝令者」で、バトンタッチでアーカイブするエールが3枚増える
source: Q495
A:
  back: [{card: hSD11-009, as: su}]
B:
  cheer_deck: 0
  center: {card: hSD01-005, as: sora, cheer: [white, white, green, green, green]}
  back: [{card: hSD01-008, as: azki}]
do:
  - {collab: su}
  - {go_to: main}
  - {baton_pass: azki}
expect:
  always: {sora: {zone: back, cheer: 1}}
