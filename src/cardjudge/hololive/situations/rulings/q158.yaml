game: hololive
title: Kotori reduces special damage as well as Arts damage
title_ja: ダメージの軽減は特殊ダメージにも適用される
source: Q158
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
  back: [{card: hBP01-014, as: kanata}]
B:
  center: {card: hBP01-064, as: kiara, attached: [hBP01-121]}
do:
  - {collab: kanata}
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always:
    order: [{kind: damage, target: kiara, amount: 40}, {kind: damage, target: kiara, amount: 20}]
