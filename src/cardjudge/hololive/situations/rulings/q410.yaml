game: hololive
title: On an odd roll the Crow must move La+ to the back
title_ja: 〈カラス〉で奇数が出たら、必ずバックに移動する
source: Q410
A:
  back: [{card: hBP04-054, as: laplus, attached: [hBP04-103]}]
do:
  - {collab: laplus}
  - {activate: hBP04-103, by: laplus, dice: [3]}
expect:
  always: {laplus: {zone: back, resting: false}}
