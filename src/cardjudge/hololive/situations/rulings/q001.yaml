game: hololive
title: Sora's Replacement can be used with no cheer on the stage
title_ja: ステージにエールがなくても「リプレイスメント」は使える
source: Q1
A:
  oshi: hSD01-001
  holo_power: 1
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki}]
do:
  - {skill: リプレイスメント}
expect:
  always:
    A: {holo_power: 0}
    sora: {cheer: []}
    azki: {cheer: []}
    order: [{kind: ability, ability: リプレイスメント}]
