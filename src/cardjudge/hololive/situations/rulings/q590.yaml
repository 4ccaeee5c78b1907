game: hololive
title: The collab cannot use her Arts between the two uses of the center Watame's
title_ja: 「もういっぺぇ」の2回のアーツの間に、コラボのアーツは挟めない
source: Q590
turn: {number: 2}
A:
  center: {card: hBP03-067, as: watame, cheer: [white]}
  back: [{card: hBP07-008, as: partner, cheer: [white]}]
do:
  - {collab: partner, pick: [watame]}
  - {arts: こんばんドドド～！, use: [もういっぺぇ]}
  - {arts: スプリングシープ, by: partner}
expect:
  always:
    order:
      - {kind: damage, amount: 30}
      - {kind: damage, amount: 30}
      - {kind: damage, amount: 20}
