game: hololive
title: There is no second collab after the Crow empties the collab position
title_ja: 〈カラス〉でバックに戻っても、そのターンに2回目のコラボはできない
source: Q409
A:
  back: [{card: hBP04-054, as: laplus, attached: [hBP04-103]}, {card: hSD01-003, as: sora}]
do:
  - {collab: laplus}
  - {activate: hBP04-103, by: laplus, dice: [1]}
  - {collab: sora}
expect:
  always: {illegal: 3, laplus: {zone: back}}
