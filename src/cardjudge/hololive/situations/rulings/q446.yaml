game: hololive
title: Flare's SP skill can be used with no cheer to move
title_ja: 付け替えるエールがなくても、「みんなで盛り上がろう！」は使える
source: Q446
A:
  oshi: hBP05-007
  holo_power: 2
  center: {card: hSD07-002, as: flare, cheer: [yellow, yellow]}
do:
  - {skill: みんなで盛り上がろう！}
  - {arts: こんぬいー！}
expect:
  always: {B.center: {damage: 40}}
