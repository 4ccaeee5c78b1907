game: hololive
title: The Rifle and Bibi each add 10 once to Towa's special damage
title_ja: 〈ライフル〉と〈ビビ〉は、「Break your ×××」の特殊ダメージに1回ずつ+10する
source: Q365
A:
  center: {card: hBP03-056, as: towa, cheer: [purple, purple, purple], attached: [hBP03-096, hBP03-101]}
  back:
    - {card: hSD01-003, as: sora}
    - {card: hSD01-008, as: azki}
    - {card: hBP01-076, as: suisei}
    - {card: hBP01-088, as: moona}
B:
  collab: blank
do:
  - {arts: Break your ×××, pick: [B.collab]}
expect:
  always: {B.collab: {damage: 100}, B.center: {damage: 90}}
