game: hololive
title: SorAZ's Arts works with an empty deck and an empty cheer deck
title_ja: デッキやエールデッキが0枚でも「越えたい未来」は使え、ダメージも与える
source: Q11
A:
  deck: 0
  cheer_deck: 0
  center: {card: hSD01-013, as: soraz, cheer: [white, green]}
do:
  - {arts: 越えたい未来, use: [越えたい未来]}
expect:
  always:
    winner: null
    A: {hand: 0}
    soraz: {cheer: 2}
    order: [{kind: roll}, {kind: damage, amount: 50}]
  possible: [{order: [{kind: roll, amount: 1}]}, {order: [{kind: roll, amount: 2}]}]
