game: hololive
title: Upao does not hit back when HP is set to 50
title_ja: 「ぎゅっぎゅっ」ではうぱおの能力は誘発しない
source: Q26
A:
  oshi: hBP01-001
  holo_power: 3
  center: {card: hSD01-003, as: sora}
B:
  center: {card: hBP01-011, as: kanata, attached: [hBP01-116]}
do:
  - {skill: ぎゅっぎゅっ}
expect:
  always: {kanata: {hp_left: 50}, sora: {damage: 0}}
