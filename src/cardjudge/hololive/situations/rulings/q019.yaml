game: hololive
title: Kanata's oshi skill raises a center with less than 50 HP left to 50
title_ja: 残りHPが40以下のホロメンに「ぎゅっぎゅっ」を使うと残りHPは50になる
source: Q19
A:
  oshi: hBP01-001
  holo_power: 3
B:
  center: {card: hBP01-029, as: irys, hp_left: 20}
do:
  - {skill: ぎゅっぎゅっ}
expect:
  always: {irys: {hp_left: 50}}
