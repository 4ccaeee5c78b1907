game: hololive
title: JUST LIKE THAT can put a 2nd straight on the stage
title_ja: 「JUST LIKE THAT」は、1stや2ndのホロメンもステージに出せる
source: Q566
A:
  oshi: hSD13-001
  holo_power: 3
  archive: [{card: hSD13-007, as: elizabeth}, red]
do:
  - {skill: sp}
expect:
  always: {elizabeth: {zone: back, cheer: [red]}}
