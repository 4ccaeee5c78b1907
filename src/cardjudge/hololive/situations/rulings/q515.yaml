game: hololive
title: Riona's Gift cannot archive from a deck of one card
title_ja: デッキが1枚では「意志の指揮者」でアーカイブできない
source: Q515
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  deck: 1
  center: {card: hBP06-020, as: riona, hp_left: 30}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [意志の指揮者]}
expect:
  always: {B: {deck: 1, hand: 0}, riona: {zone: archive}}
