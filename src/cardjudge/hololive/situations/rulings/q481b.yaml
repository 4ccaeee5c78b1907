game: hololive
title: Choco's gift sends a cheer if she has no damage
title_ja: ダメージがなければ、「寝坊助悪魔」でエールを送れる
source: Q481
B:
  cheer_deck: [purple, red, 5]
  center: {card: hBP05-055, as: choco}
do:
  - {go_to: main, use: [寝坊助悪魔]}
expect:
  always: {choco: {cheer: [purple, red]}}
