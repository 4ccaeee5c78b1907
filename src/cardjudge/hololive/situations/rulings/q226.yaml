game: hololive
title: Each repeat of Sora's Arts rolls and hits separately
title_ja: 「止まらねえぞ」は1回ごとにサイコロを振り、別々にダメージを与える
source: Q226
A:
  center: {card: hBP01-023, as: sora, cheer: [white, white, white]}
B:
  center: {card: blank, hp: 300}
do:
  - {arts: 止まらねえぞ, use: [止まらねえぞ], dice: [1, 3, 2]}
expect:
  always:
    B.center: {damage: 240}
    order:
      - {kind: roll, amount: 1}
      - {kind: damage, amount: 80}
      - {kind: roll, amount: 3}
      - {kind: damage, amount: 80}
      - {kind: roll, amount: 2}
      - {kind: damage, amount: 80}
