game: hololive
title: Choco's gift gives nothing if she has damage from an earlier turn
title_ja: 前のターンのダメージが残っていれば、「寝坊助悪魔」でエールは送れない
source: Q481
# The one cheer is from B's cheer step.
B:
  cheer_deck: [purple, red, 5]
  center: {card: hBP05-055, as: choco, damage: 10}
do:
  - {go_to: main, use: [寝坊助悪魔]}
expect:
  always: {choco: {cheer: [purple]}}
