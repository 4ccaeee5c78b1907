game: hololive
title: Watame's stage skill makes holo power for each use of a repeated Arts
title_ja: 「もういっぺぇ」でアーツを2回使えば、「ドドドライブ」も2回発動する
source: Q579
turn: {number: 2}
A:
  oshi: hBP07-001
  center: {card: hBP03-067, as: watame, cheer: [white]}
  back: [{card: hBP07-008, as: partner}]
do:
  - {collab: partner, pick: [watame]}
  - {arts: こんばんドドド～！, use: [もういっぺぇ]}
expect:
  always: {A: {holo_power: 3}, B.center: {damage: 60}}
