game: hololive
title: Three support cards on Chloe's slot take no life
title_ja: 「ホロックスロット」でサポート3枚を公開しても、ライフは減らせない
source: Q269
A:
  deck: [hBP02-079, hBP02-079, hBP02-079, 10]
  center: {card: hBP02-040, as: chloe, cheer: [blue, blue, blue]}
do:
  - {arts: ホロックスロット, use: [ホロックスロット]}
expect:
  always: {B: {life: 5}, B.center: {damage: 100}, A: {archive: 3}}
