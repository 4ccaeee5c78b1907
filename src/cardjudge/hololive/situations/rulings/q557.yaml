game: hololive
title: Matsuri's collab effect does not count a tool that an oshi skill attached
title_ja: 「天使界隈」は、推しスキルでデッキから付けたツールを数えない
source: Q557
A:
  oshi: hBP01-003
  holo_power: 2
  hand: [hSD01-016]
  deck: [10, hBP01-114]
  center: {card: hSD01-003, as: sora, cheer: [white]}
  back: [{card: hBP06-074, as: matsuri}, {card: hBP01-032, as: aki}]
do:
  - {support: hSD01-016}
  - {skill: normal, use: [hBP01-114]}
  - {collab: matsuri}
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {aki: {attached: [hBP01-114]}, B.center: {damage: 40}}
