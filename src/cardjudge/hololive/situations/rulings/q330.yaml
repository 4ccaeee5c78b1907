game: hololive
title: Korone's gift and her SP skill resolve in either order
title_ja: 「わんだふぉ～♡」と「ウォウウォウウォウウォウ」は、好きな順で解決できる
source: Q330
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP03-006
  holo_power: 3
  center: {card: hBP03-066, as: korone, cheer: [yellow], hp_left: 30}
  back: [{card: hBP03-061, as: heir}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [ウォウウォウウォウウォウ]}
expect:
  possible:
    - {order: [{kind: ability, ability: わんだふぉ～♡}, {kind: ability, ability: ウォウウォウウォウウォウ}, {kind: life}]}
    - {order: [{kind: ability, ability: ウォウウォウウォウウォウ}, {kind: ability, ability: わんだふぉ～♡}, {kind: life}]}
