game: hololive
title: Riona's oshi skill gives its +20 with only one card in the deck
title_ja: デッキが1枚でも「やりたいように、私は私らしく」は使え、アーツは+20される
source: Q499
A:
  oshi: hBP06-002
  holo_power: 2
  deck: 1
  center: {card: hBP06-016, as: riona, cheer: [white]}
do:
  - {skill: normal}
  - {arts: おつりおなああああ！}
expect:
  always: {A: {deck: 0, archive: 3}, B.center: {damage: 40}}
