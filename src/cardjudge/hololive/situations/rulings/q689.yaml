game: hololive
title: A holomem given every colour by Takodachi is red for Rise from the ashes
title_ja: 〈Takodachi〉ですべての色を持つホロメンには、「Rise from the ashes」を使える
source: Q689
A:
  center: {card: hBP08-069, as: ina, cheer: [purple], attached: [hBP08-110]}
B:
  oshi: hBP01-006
  holo_power: 2
  center: {card: hSD01-003, as: sora, hp_left: 40}
  collab: blank
do:
  - {arts: うまくいったでしょ、もっといけるよ, use: [Rise from the ashes]}
expect:
  always: {sora: {zone: hand}, B: {life: 5}}
