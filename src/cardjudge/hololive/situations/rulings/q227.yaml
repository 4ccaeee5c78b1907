game: hololive
title: Quick Guard acts before the damage, and Upao after it
title_ja: 「ダメージを受ける時」はダメージの前、「受けた時」はその後
source: Q227
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hYS01-001
  holo_power: 1
  center: {card: hBP01-011, as: kanata, attached: [hBP01-116]}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [クイックガード]}
expect:
  always:
    order:
      - {kind: replace, ability: クイックガード}
      - {kind: damage, target: kanata, amount: 10}
      - {kind: ability, card: hBP01-116}
      - {kind: damage, target: sora, amount: 20}
