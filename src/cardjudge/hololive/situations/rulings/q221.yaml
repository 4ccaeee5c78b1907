game: hololive
title: AZKi's oshi skill can name the die for Zeta's V.7
title_ja: 「V.7」のサイコロの目を「左手に地図」で宣言できる
source: Q221
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hSD01-002
  holo_power: 3
  center: {card: hSD01-008, as: azki}
  collab: {card: hBP01-027, as: zeta}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [V.7, 左手に地図], pick: [1]}
expect:
  always: {azki: {damage: 0}, B: {holo_power: 0}, order: [{kind: roll, amount: 1}]}
