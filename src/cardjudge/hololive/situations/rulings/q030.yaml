game: hololive
title: Aki's oshi skill can be used with all four Stone Axes in the archive
title_ja: 石の斧が4枚ともアーカイブにあっても「サバイバルパワー」は使える
source: Q30
A:
  oshi: hBP01-003
  holo_power: 2
  archive: [hBP01-114, hBP01-114, hBP01-114, hBP01-114]
  center: {card: hBP01-032, as: aki}
do:
  - {skill: サバイバルパワー}
expect:
  always:
    A: {holo_power: 0, deck: 20}
    aki: {attached: []}
    order: [{kind: ability, ability: サバイバルパワー}]
