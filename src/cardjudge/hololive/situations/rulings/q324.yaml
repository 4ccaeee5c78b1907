game: hololive
title: Ao's special damage cannot be divided
title_ja: 「イケメンにお任せを」の特殊ダメージは割り振れない
source: Q324
A:
  center: {card: hBP03-049, as: ao, cheer: [blue, blue, blue]}
  back: [{card: hSD05-002, as: hajime}, {card: hSD05-010, as: raden}]
B:
  collab: blank
  back: [blank]
do:
  - {arts: イケメンにお任せを, target: B.collab}
expect:
  possible:
    - {B.center: {damage: 20}, B.back1: {damage: 0}}
    - {B.center: {damage: 0}, B.back1: {damage: 20}}
  never: [{B.center: {damage: 10}}]
