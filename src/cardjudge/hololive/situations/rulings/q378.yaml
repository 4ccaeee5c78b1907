game: hololive
title: La+'s oshi skill does not touch three dice rolled one at a time
title_ja: 「総帥のお仕事」は、1回ずつ振るサイコロには適用されない
source: Q378
A:
  oshi: hBP04-005
  holo_power: 2
  center: {card: hBP01-023, as: sora, cheer: [white, white, white]}
B:
  center: {card: blank, hp: 400}
do:
  - {skill: 総帥のお仕事}
  - {arts: 止まらねえぞ, use: [止まらねえぞ], dice: [1, 3, 2]}
expect:
  always:
    B.center: {damage: 240}
    order: [{kind: roll, amount: 1}, {kind: roll, amount: 3}, {kind: roll, amount: 2}]
