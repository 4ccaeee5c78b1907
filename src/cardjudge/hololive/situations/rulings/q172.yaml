game: hololive
title: SorAZ is both white and green
title_ja: 白と緑のSorAZは、白ホロメンでも緑ホロメンでもある
source: Q172
A:
  oshi: hBP01-001
  holo_power: 2
  center: {card: hSD01-013, as: soraz, cheer: [white, green], damage: 20}
  back: [{card: hBP01-033, as: aki}]
do:
  - {collab: aki, use: [ヒーリングランウェイ], dice: [1], pick: [soraz]}
  - {skill: 握りつぶしちゃうぞ, pick: [soraz]}
  - {arts: 越えたい未来, decline: [越えたい未来]}
expect:
  always: {soraz: {colors: [white, green], damage: 0}, B.center: {damage: 150}}
