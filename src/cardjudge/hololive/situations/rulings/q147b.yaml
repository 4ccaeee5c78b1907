game: hololive
title: The second player can use Arts on their first turn
title_ja: 後攻は最初のターンからアーツを使える
source: Q147
turn: {number: 2}
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {B.center: {damage: 30}}
