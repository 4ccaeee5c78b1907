game: hololive
title: Miko's oshi skill can be used with no 35P to return
title_ja: アーカイブに〈35P〉がなくても、「35P帰ってくるのかッ！？って！」は使える
source: Q300
A:
  oshi: hBP03-003
  holo_power: 2
do:
  - {skill: 35P帰ってくるのかッ！？って！, use: [35P帰ってくるのかッ！？って！], dice: [3]}
expect:
  always: {A: {hand: [], holo_power: 0}}
