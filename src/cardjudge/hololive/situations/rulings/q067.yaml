game: hololive
title: Aki's collab heal may choose an undamaged holomem, which is not healed
title_ja: 「ロゼ隊のみんな応援しててね！」は無傷のホロメンも選べるが、回復したことにはならない
source: Q67
A:
  center: {card: hBP01-034, as: unhurt, attached: [hBP01-114]}
  back: [{card: hBP01-036, as: aki, damage: 20}]
do:
  - {collab: aki, pick: [unhurt]}
expect:
  always: {aki: {damage: 20}, A: {hand: 0}, order: [{kind: ability, ability: ロゼ隊のみんな応援しててね！}]}
  never: [{order: [{kind: heal}]}]
