game: hololive
title: The card that Mumei reveals goes to hand even without the Promise tag
title_ja: 「思い出の欠片」で公開したカードは#Promiseを持たなくても手札に加える
source: Q51
A:
  deck: [hSD01-003, 10]
  center: {card: hBP01-018, as: mumei, cheer: [white]}
do:
  - {arts: 思い出の欠片, use: [思い出の欠片]}
expect:
  always: {A: {hand: [hSD01-003]}, B.center: {damage: 20}}
