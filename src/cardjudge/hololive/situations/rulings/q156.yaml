game: hololive
title: Holo power is paid from the top
title_ja: ホロパワーは最後に置いたものからアーカイブする
source: Q156
A:
  oshi: hSD01-001
  holo_power: [hSD01-003, hSD01-004, hSD01-005]
do:
  - {skill: リプレイスメント}
expect:
  always: {A: {archive: [hSD01-003], holo_power: 2}}
