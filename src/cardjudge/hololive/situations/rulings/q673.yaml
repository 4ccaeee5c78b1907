game: hololive
title: A holomem given every colour by Ina's Arts is red for Rise from the ashes
title_ja: 「ネクロ・エリミネーション!!」ですべての色を持つホロメンには、「Rise from the ashes」を使える
source: Q673
A:
  hand: 1
  center: {card: hBP08-074, as: ina, cheer: [purple, purple, purple]}
B:
  oshi: hBP01-006
  holo_power: 2
  center: {card: hSD01-003, as: sora}
  back: [blank]
do:
  - {arts: ネクロ・エリミネーション!!, use: [ネクロ・エリミネーション!!, Rise from the ashes], pick: [sora]}
expect:
  always: {sora: {zone: hand}, B: {life: 5}}
