game: hololive
title: La+ counts Shion's rerolled die as 1 roll
title_ja: 推しスキルで振り直したサイコロは、「吾輩最強伝説」では1回と数える
source: Q419
A:
  oshi: hBP02-005
  holo_power: 1
  hand: [hBP02-047]
  center: {card: hBP02-044, as: shion}
  collab: {card: hBP04-059, as: laplus, cheer: [purple, purple, purple]}
do:
  - {bloom: hBP02-047, onto: shion, use: [いたずらの魔法, ねえ゛え゛え゛え゛え゛え゛え゛], dice: [1, 2]}
  - {arts: 吾輩最強伝説, by: laplus}
expect:
  always: {B.center: {damage: 130}, A: {holo_power: 0}}
