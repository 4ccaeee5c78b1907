game: hololive
title: Aki's Gothic Doll heals although the cheer deck is empty
title_ja: エールデッキが0枚でも「ゴシックドール」で回復する
source: Q68
A:
  hand: [hBP01-037]
  cheer_deck: 0
  center: {card: hBP01-034, as: aki, attached: [hBP01-115], damage: 50}
do:
  - {bloom: hBP01-037, onto: aki}
expect:
  always: {aki: {damage: 10, cheer: []}}
