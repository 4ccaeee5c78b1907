game: hololive
title: Iroha's oshi skill reaches a Buzz holomem, or an Iroha directly on top of one
title_ja: 「迷ったらまず実行！」で送れるのは、Buzzホロメンか、すぐ下がBuzzの〈風真いろは〉
source: Q501
A:
  oshi: hBP06-003
  holo_power: 2
  center: {card: hBP06-027, as: on_buzz, under: [hBP06-026, hBP01-048]}
  back:
    - {card: hBP06-026, as: buzz}
    - {card: hBP06-027, as: buzz_deeper, under: [hBP01-049, hBP06-026, hBP01-048]}
do:
  - {skill: normal}
expect:
  possible: [{on_buzz: {cheer: 1}}, {buzz: {cheer: 1}}]
  never: [{buzz_deeper: {cheer: 1}}]
