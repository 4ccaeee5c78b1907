game: hololive
title: AZKi's SP oshi skill can be used with no cheer in the archive
title_ja: アーカイブにエールがなくても「右手にマイク」は使える
source: Q2
A:
  oshi: hSD01-002
  holo_power: 3
  center: {card: hSD01-008, as: azki}
do:
  - {skill: 右手にマイク}
expect:
  always: {A: {holo_power: 0}, azki: {cheer: []}, order: [{kind: ability, ability: 右手にマイク}]}
