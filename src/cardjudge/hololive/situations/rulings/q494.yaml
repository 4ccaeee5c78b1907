game: hololive
title: 1st Su's collab effect makes the opponent's baton pass cost one more cheer of any colour
title_ja: 「FLOW GLOWのえらい宣伝担当」で、バトンタッチでアーカイブするエールが1枚増える
source: Q494
A:
  back: [{card: hSD11-008, as: su}]
B:
  cheer_deck: 0
  center: {card: hSD01-005, as: sora, cheer: [white, green, red]}
  back: [{card: hSD01-008, as: azki}]
do:
  - {collab: su}
  - {go_to: main}
  - {baton_pass: azki}
expect:
  always: {sora: {zone: back, cheer: 1}}
