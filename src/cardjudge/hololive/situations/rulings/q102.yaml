game: hololive
title: With Mumei as oshi, the blunt weapon's changed text rolls no die
title_ja: 鈍器でぶっ叩くわよ！を能力変更すると、サイコロは振らない
source: Q102
A:
  oshi: hBP01-002
  hand: [hBP01-110]
B:
  center: {card: hSD01-003, as: sora, cheer: [white, white, white]}
do:
  - {support: hBP01-110, use: [hBP01-110]}
expect:
  always: {sora: {cheer: [white]}}
  never: [{order: [{kind: roll}]}]
