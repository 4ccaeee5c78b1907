game: hololive
title: The first player cannot use Arts on their first turn
title_ja: 先攻の最初のターンにはアーツを使えない
source: Q147
turn: {number: 1}
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {illegal: 1}
