game: hololive
title: Sora's repeat comes before any other holomem's Arts
title_ja: 「止まらねえぞ」のもう1回の前に、ほかのホロメンのアーツは挟めない
source: Q53
A:
  center: {card: hBP01-023, as: sora, cheer: [white, white, white]}
  collab: {card: hSD01-008, as: azki, cheer: [green]}
do:
  - {arts: 止まらねえぞ, use: [止まらねえぞ], dice: [1, 2]}
  - {arts: がんばれてえらい！, by: azki}
expect:
  always:
    B.center: {damage: 180}
    order:
      - {kind: damage, amount: 80}
      - {kind: arts, ability: 止まらねえぞ}
      - {kind: damage, amount: 80}
      - {kind: arts, ability: がんばれてえらい！}
