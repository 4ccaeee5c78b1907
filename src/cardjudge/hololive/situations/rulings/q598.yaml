game: hololive
title: Miko's Arts draws a card for each of two 35P
title_ja: 〈35P〉が2枚付いていれば、「桜は花に顕る」で2枚引く
source: Q598
A:
  center: {card: hBP07-043, as: miko, cheer: [red, red], attached: [hBP03-107, hBP03-107]}
B:
  center: {card: hSD01-006, as: sora}
do:
  - {arts: 桜は花に顕る}
expect:
  always: {A: {hand: 2}, sora: {damage: 210}}
