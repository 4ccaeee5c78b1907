game: hololive
title: Chloe's oshi skill archives all three cards or none of them
title_ja: 「ぽえぽえぽえ～」で見た3枚は、一部だけをアーカイブすることはできない
source: Q235
A:
  oshi: hBP02-004
  holo_power: 1
  deck: [hBP02-035, hBP02-037, hBP02-040, 10]
  center: {card: hBP02-035, as: chloe}
do:
  - {skill: ぽえぽえぽえ～}
expect:
  possible:
    - {A: {deck: 13, archive: [blank]}}
    - {A: {deck: 10, archive: [blank, hBP02-035, hBP02-037, hBP02-040]}}
  never: [{A: {deck: 11}}, {A: {deck: 12}}]
