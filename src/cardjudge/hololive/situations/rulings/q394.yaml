game: hololive
title: La+ counts three rerolled dice as 3 rolls, not 6
title_ja: 3回分を振り直しても、「吾輩最強伝説」で数えるのは3回
source: Q394
A:
  center: {card: hBP01-043, as: pekora, cheer: [green, green, green, green], attached: [hBP01-123]}
  collab: {card: hBP04-059, as: laplus, cheer: [purple, purple, purple]}
B:
  center: {card: blank, hp: 400}
do:
  - {arts: 全人類兎化計画, use: [全人類兎化計画, hBP01-123], dice: [1, 1, 1, 2, 2, 2]}
  - {arts: 吾輩最強伝説, by: laplus}
expect:
  always: {B.center: {damage: 270}, order: [{kind: damage, card: hBP04-059, amount: 30}]}
