game: hololive
title: Debut Su's Arts makes the opponent's baton pass cost one more cheer of any colour
title_ja: 「しゅぴしゅわー」を受けると、バトンタッチでアーカイブするエールが1枚増える
source: Q493
A:
  center: {card: hSD11-007, as: su, cheer: [blue]}
B:
  cheer_deck: 0
  center: {card: hSD01-005, as: sora, cheer: [white, green, red]}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: しゅぴしゅわー}
  - {go_to: main}
  - {baton_pass: azki}
expect:
  always: {sora: {zone: back, cheer: 1}}
