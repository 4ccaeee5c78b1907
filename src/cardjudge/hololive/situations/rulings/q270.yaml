game: hololive
title: A Buzz 1st matches two other 1sts on Chloe's slot
title_ja: 「最高に激アツ～」では、Buzzの1stも同じBloomレベルとして数える
source: Q270
A:
  deck: [hBP02-037, hBP02-038, hBP02-041, 10]
  center: {card: hBP02-040, as: chloe, cheer: [blue, blue, blue]}
do:
  - {arts: ホロックスロット, use: [ホロックスロット]}
expect:
  always: {B: {life: 4}, B.center: {damage: 160}}
