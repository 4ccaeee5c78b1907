game: hololive
title: Aki's gift stops the life that Chloe's slot would take
title_ja: 「異国の世界の姿」は、能力による「ライフ-1」を防ぐ
source: Q311
A:
  deck: [hBP02-035, hBP02-035, hBP02-035, 10]
  center: {card: hBP02-040, as: chloe, cheer: [blue, blue, blue]}
B:
  center: {card: hBP03-022, as: aki}
do:
  - {arts: ホロックスロット, use: [異国の世界の姿, ホロックスロット]}
expect:
  always: {B: {life: 5}, aki: {damage: 160}}
