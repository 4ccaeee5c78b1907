game: hololive
title: Kotori reduces the Stone Axe's damage to its own holder
title_ja: 〈Kotori〉は、〈石の斧〉が自身に与える特殊ダメージも軽減する
source: Q361
A:
  center: {card: hSD01-003, as: sora, cheer: [white], attached: [hBP01-114, hBP01-121]}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always:
    sora: {damage: 0}
    B.center: {damage: 50}
    order: [{kind: ability, card: hBP01-114}, {kind: replace, card: hBP01-121}]
