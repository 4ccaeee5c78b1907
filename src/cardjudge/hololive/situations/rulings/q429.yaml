game: hololive
title: Maitake Dance must move a cheer when nothing else would change
title_ja: ほかに何も変化しないなら、〈まいたけダンス〉ではエールを付け替えなければならない
source: Q429
A:
  hand: [hBP04-094]
  center: {card: hBP04-022, as: raden, cheer: [green, green]}
  back: [{card: hSD01-003, as: sora, cheer: [white]}]
do:
  - {support: hBP04-094}
expect:
  always: {raden: {cheer: [green, green, white]}}
