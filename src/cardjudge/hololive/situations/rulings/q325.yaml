game: hololive
title: Towa's special damage cannot be divided
title_ja: 「Break your ×××」の特殊ダメージは割り振れない
source: Q325
A:
  center: {card: hBP03-056, as: towa, cheer: [purple, purple, purple]}
  back: [{card: hSD01-003, as: sora}, {card: hSD01-008, as: azki}]
B:
  collab: blank
do:
  - {arts: Break your ×××}
expect:
  possible:
    - {B.center: {damage: 120}, B.collab: {damage: 0}}
    - {B.center: {damage: 80}, B.collab: {damage: 40}}
  never: [{B.collab: {damage: 20}}]
