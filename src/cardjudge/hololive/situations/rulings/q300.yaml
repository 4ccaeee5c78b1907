game: hololive
title: Miko's oshi skill can return a 35P that paid for it
title_ja: 「35P帰ってくるのかッ！？って！」は、コストでアーカイブされた〈35P〉を戻せる
source: Q300
A:
  oshi: hBP03-003
  holo_power: [hBP03-107, 1]
do:
  - {skill: 35P帰ってくるのかッ！？って！, use: [35P帰ってくるのかッ！？って！], dice: [1]}
expect:
  always: {A: {hand: [hBP03-107], archive: [blank]}}
