game: hololive
title: La+ counts the dice that another holomem rolled this turn
title_ja: 「吾輩最強伝説」は、ほかのホロメンの能力で振った回数も数える
source: Q393
A:
  center: {card: hBP01-043, as: pekora, cheer: [green, green, green, green]}
  collab: {card: hBP04-059, as: laplus, cheer: [purple, purple, purple]}
B:
  center: {card: blank, hp: 400}
do:
  - {arts: 全人類兎化計画, use: [全人類兎化計画], dice: [1, 1, 1]}
  - {arts: 吾輩最強伝説, by: laplus}
expect:
  always: {B.center: {damage: 240}, order: [{kind: damage, card: hBP04-059, amount: 30}]}
