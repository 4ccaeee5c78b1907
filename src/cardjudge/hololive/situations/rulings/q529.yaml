game: hololive
title: Calliope's Bull's-eye can archive the last card of the deck
title_ja: デッキが1枚でも「Bull's-eye!!!!」でアーカイブできる
source: Q529
A:
  oshi: hBP02-007
  deck: 1
  center: {card: hBP06-060, as: calliope, cheer: [blue]}
do:
  - {arts: Bull's-eye!!!!, use: [Bull's-eye!!!!]}
expect:
  always: {A: {deck: 0, archive: 1}}
