game: hololive
title: Iroha's oshi skill can send its cheer to a Buzz holomem of any name
title_ja: 「迷ったらまず実行！」は、〈風真いろは〉以外のBuzzホロメンにも送れる
source: Q502
A:
  oshi: hBP06-003
  holo_power: 2
  center: {card: hBP01-048, as: iroha}
  back: [{card: hSD01-006, as: sora}]
do:
  - {skill: normal}
expect:
  always: {sora: {cheer: 1}, iroha: {cheer: 0}}
