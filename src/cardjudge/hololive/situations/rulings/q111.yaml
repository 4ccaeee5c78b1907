game: hololive
title: Jobs may choose an undamaged holomem, which is not healed
title_ja: ジョブズは無傷のホロメンも選べるが、回復したことにはならない
source: Q111
A:
  center: {card: hBP01-032, as: aki, cheer: [green], attached: [hBP01-119], damage: 20}
  back: [{card: hBP01-034, as: unhurt, attached: [hBP01-114]}]
do:
  - {arts: アロ～ナ！, pick: [unhurt]}
expect:
  always: {aki: {damage: 20}, A: {hand: 0}, order: [{kind: ability, card: hBP01-119}]}
  never: [{order: [{kind: heal}]}]
