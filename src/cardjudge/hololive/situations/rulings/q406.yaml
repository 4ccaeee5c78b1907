game: hololive
title: Maitake Dance gives +10 to a lone Raden who already has 3 cheer
title_ja: エールが3枚付いたらでん1人だけでも、〈まいたけダンス〉を使って+10できる
source: Q406
A:
  hand: [hBP04-094]
  center: {card: hBP04-022, as: raden, cheer: [green, green, green]}
do:
  - {support: hBP04-094}
  - {arts: 博識ツッコミ}
expect:
  always: {B.center: {damage: 40}}
