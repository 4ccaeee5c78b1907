game: hololive
title: Wild Rabbit Alliance rerolls all three of Pekora's dice
title_ja: 野うさぎ同盟は「全人類兎化計画」のサイコロを3つとも振り直す
source: Q229
A:
  center: {card: hBP01-043, as: pekora, cheer: [green, green, green, green], attached: [hBP01-123]}
B:
  center: {card: blank, hp: 300}
do:
  - {arts: 全人類兎化計画, use: [全人類兎化計画, hBP01-123], dice: [1, 1, 2, 6, 5, 4]}
expect:
  always: {B.center: {damage: 210}, pekora: {attached: []}}
