game: hololive
title: The oshi skill and the SP oshi skill may be used in one turn
title_ja: 推しスキルとSP推しスキルは同じターンに使える
source: Q157
A:
  oshi: hBP01-001
  holo_power: 5
  center: {card: hSD01-003, as: sora}
do:
  - {skill: ぎゅっぎゅっ}
  - {skill: 握りつぶしちゃうぞ}
expect:
  always:
    A: {holo_power: 0}
    B.center: {hp_left: 50}
    order: [{kind: ability, ability: ぎゅっぎゅっ}, {kind: ability, ability: 握りつぶしちゃうぞ}]
