game: hololive
title: Riona's oshi skill gives its +20 with an empty deck
title_ja: デッキが0枚でも「やりたいように、私は私らしく」は使え、アーツは+20される
source: Q499
A:
  oshi: hBP06-002
  holo_power: 2
  deck: 0
  center: {card: hBP06-016, as: riona, cheer: [white]}
do:
  - {skill: normal}
  - {arts: おつりおなああああ！}
expect:
  always: {B.center: {damage: 40}}
