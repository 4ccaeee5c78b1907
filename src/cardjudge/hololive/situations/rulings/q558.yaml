game: hololive
title: Matsuri's collab effect does not count a fan from an earlier turn whose ability was used
title_ja: 「天使界隈」は、前のターンに付けた〈まつりす〉の能力を使っても数えない
source: Q558
A:
  oshi: hBP06-008
  holo_power: 2
  hand: [hSD01-016]
  center: {card: hSD01-003, as: sora, cheer: [white]}
  back: [{card: hBP06-074, as: matsuri, attached: [hBP06-103]}]
do:
  - {support: hSD01-016}
  - {skill: normal, dice: [1], use: [hBP06-103]}
  - {collab: matsuri}
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {matsuri: {attached: []}, B.center: {damage: 40}}
