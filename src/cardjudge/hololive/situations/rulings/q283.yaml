game: hololive
title: Only the Chloe who spun the slot takes a life
title_ja: 「最高に激アツ～」が働くのは、アーツを使ったクロヱだけ
source: Q283
A:
  deck: [hBP02-035, hBP02-035, hBP02-035, 10]
  center: {card: hBP02-040, as: spinner, cheer: [blue, blue, blue]}
  collab: {card: hBP02-040, as: partner}
do:
  - {arts: ホロックスロット, use: [ホロックスロット]}
expect:
  always: {B: {life: 4}}
