game: hololive
title: IOFORIA can be used for a holomem with no cheer
title_ja: エールのないホロメンがダメージを受ける時も、「IOFORIA~!」は使える
source: Q431
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP05-002
  holo_power: 1
  center: {card: hBP05-019, as: iofi}
  back: [{card: hBP01-088, as: moona}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [IOFORIA~!]}
expect:
  always: {B: {holo_power: 0}, iofi: {damage: 30}, moona: {cheer: []}}
