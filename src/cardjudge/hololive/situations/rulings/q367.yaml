game: hololive
title: Miko can gamble again after Blooming into another copy
title_ja: 同じカードにBloomすれば、「エリートギャンブル」を同じターンにもう一度使える
source: Q367
A:
  hand: [hBP03-030]
  center: {card: hBP03-030, as: miko, cheer: [red, red], attached: [hBP03-107]}
B:
  center: {card: blank, hp: 400}
do:
  - {activate: hBP03-030, by: miko, dice: [3]}
  - {bloom: hBP03-030, onto: miko}
  - {activate: hBP03-030, by: miko, dice: [5]}
  - {arts: エリート巫女}
expect:
  always: {B.center: {damage: 240}}
