game: hololive
title: V.7, used on the first hit of Sora's repeating Arts, is spent for the second
title_ja: 「止まらねえぞ」の1回目に「V.7」を使うと、2回目には使えない
source: Q211
A:
  center: {card: hBP01-023, as: sora, cheer: [white, white, white]}
B:
  center: {card: blank, as: target}
  collab: {card: hBP01-027, as: zeta}
do:
  - {arts: 止まらねえぞ, target: target, use: [止まらねえぞ, V.7], dice: [1, 1, 2]}
expect:
  always:
    target: {damage: 80}
    order: [{kind: replace, ability: V.7}, {kind: arts}, {kind: damage, amount: 80}]
  never: [{order: [{kind: replace, ability: V.7}, {kind: replace, ability: V.7}]}]
