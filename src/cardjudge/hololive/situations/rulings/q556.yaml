game: hololive
title: Matsuri's collab effect does not count support cards played after it
title_ja: 「天使界隈」は、後から使ったサポートカードを数えない
source: Q556
A:
  hand: [hSD01-016, hBP01-121]
  center: {card: hSD01-003, as: sora, cheer: [white]}
  back: [{card: hBP06-074, as: matsuri}]
do:
  - {support: hSD01-016}
  - {collab: matsuri}
  - {support: hBP01-121, onto: sora}
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {B.center: {damage: 40}}
