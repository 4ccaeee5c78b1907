game: hololive
title: V.7, passed over for the first hit of Sora's repeating Arts, can stop the second
title_ja: 「止まらねえぞ」の1回目を見送れば、2回目に「V.7」を使える
source: Q211
A:
  center: {card: hBP01-023, as: sora, cheer: [white, white, white]}
B:
  center: {card: blank, as: target}
  collab: {card: hBP01-027, as: zeta}
do:
  - {arts: 止まらねえぞ, target: target, use: [止まらねえぞ], dice: [1, 2, 1], pick: [no, yes]}
expect:
  always:
    target: {damage: 80}
    order: [{kind: damage, amount: 80}, {kind: arts}, {kind: replace, ability: V.7}]
