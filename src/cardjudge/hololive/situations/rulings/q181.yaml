game: hololive
title: The newest holo power lies on top of the older
title_ja: ホロパワーは置いた順に重なる
source: Q181
A:
  oshi: hSD01-001
  holo_power: [hSD01-004]
  deck: [hSD01-016, 10]
  back: [{card: hSD01-003, as: sora}]
do:
  - {collab: sora}
  - {skill: リプレイスメント}
expect:
  always: {A: {archive: [hSD01-016], holo_power: 1}}
