game: hololive
title: A holomem given every colour by Debut Ina's collab effect is red for Rise from the ashes
title_ja: 「きタコれ！」ですべての色を持つホロメンには、「Rise from the ashes」を使える
source: Q663
turn: {number: 2}
A:
  center: {card: hBP08-069, as: ina, cheer: [purple]}
  back: [{card: hBP08-068, as: partner}]
B:
  oshi: hBP01-006
  holo_power: 2
  center: {card: hSD01-003, as: sora, hp_left: 30}
  back: [blank]
do:
  - {collab: partner}
  - {arts: うまくいったでしょ、もっといけるよ, use: [Rise from the ashes]}
expect:
  always: {sora: {zone: hand}, B: {life: 5}}
