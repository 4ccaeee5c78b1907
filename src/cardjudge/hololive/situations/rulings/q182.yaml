game: hololive
title: An SP oshi skill is paid with the newest holo power
title_ja: SP推しスキルのコストも、新しいホロパワーから順に払う
source: Q182
A:
  oshi: hBP01-001
  holo_power: [hSD01-003, hSD01-004, hSD01-005, hSD01-006]
do:
  - {skill: 握りつぶしちゃうぞ}
expect:
  always: {A: {archive: [hSD01-003, hSD01-004], holo_power: 2}}
