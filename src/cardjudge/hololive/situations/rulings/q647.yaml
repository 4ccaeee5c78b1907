game: hololive
title: A holomem given every colour by Ina's oshi skill is red for Rise from the ashes
title_ja: 「Ina'nisの色彩」ですべての色を持つホロメンには、「Rise from the ashes」を使える
source: Q647
A:
  oshi: hBP08-006
  holo_power: 1
  center: {card: hBP08-069, as: ina, cheer: [purple]}
B:
  oshi: hBP01-006
  holo_power: 2
  center: {card: hSD01-003, as: sora, hp_left: 30}
  back: [blank]
do:
  - {skill: normal, pick: [sora]}
  - {arts: うまくいったでしょ、もっといけるよ, use: [Rise from the ashes]}
expect:
  always: {sora: {zone: hand}, B: {life: 5}}
