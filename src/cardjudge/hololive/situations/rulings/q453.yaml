game: hololive
title: Ririka gets +70 against a Buzz 1st in the collab position
title_ja: 対象がコラボのBuzzの1stでも、「いつでも軌道修正できる」は+70される
source: Q453
A:
  center: {card: hBP05-039, as: ririka, cheer: [red, red, red]}
B:
  collab: {card: hSD01-006, as: sora}
do:
  - {arts: いつでも軌道修正できる, target: sora}
expect:
  always: {sora: {damage: 140}}
