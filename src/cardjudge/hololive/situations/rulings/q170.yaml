game: hololive
title: An AZKi oshi is not an AZKi on the stage
title_ja: 推しホロメンはステージのホロメンに数えない
source: Q170
A:
  oshi: hSD01-002
  center: {card: hSD01-006, as: sora, cheer: [white, green, green]}
do:
  - {arts: SorAZ シンパシー}
expect:
  always: {B.center: {damage: 60}}
