game: hololive
title: With holoCape and Rise from the ashes, a down costs one life
title_ja: 〈ホロマント〉付きのホロメンに「Rise from the ashes」を使うと、ライフは1つ減る
source: Q682
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP01-006
  holo_power: 2
  center: {card: hBP01-064, as: kiara, attached: [hBP08-103], hp_left: 30}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [Rise from the ashes]}
expect:
  always: {kiara: {zone: hand}, B: {life: 4}}
