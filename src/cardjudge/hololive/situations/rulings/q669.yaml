game: hololive
title: A holomem given every colour by 2nd Ina's collab effect is red for Rise from the ashes
title_ja: 「お行儀よくしてね？」ですべての色を持つホロメンには、「Rise from the ashes」を使える
source: Q669
A:
  back: [{card: hBP08-073, as: ina, cheer: [purple, purple]}]
B:
  oshi: hBP01-006
  holo_power: 2
  center: {card: hSD01-003, as: sora}
  back: [blank]
do:
  - {collab: ina}
  - {arts: おやつのクッキー抜きだよ！, by: ina, use: [Rise from the ashes]}
expect:
  always: {sora: {zone: hand}, B: {life: 5}}
