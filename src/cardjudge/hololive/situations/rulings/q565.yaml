game: hololive
title: Damage that Elizabeth's oshi skill moves to a back holomem with Yamena is not taken
title_ja: 「秩序の先駆者」で〈やめなー〉付きのバックに移したダメージは、受けない
source: Q565
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hSD13-001
  holo_power: 3
  center: {card: hSD13-003, as: elizabeth}
  back: [{card: hBP01-071, as: polka, attached: [hBP04-102]}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [秩序の先駆者]}
expect:
  always: {elizabeth: {damage: 0}, polka: {damage: 0}, B: {holo_power: 0}}
