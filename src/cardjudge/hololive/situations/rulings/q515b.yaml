game: hololive
title: Riona's Gift can archive from a deck of exactly two cards
title_ja: デッキがちょうど2枚なら「意志の指揮者」でアーカイブできる
source: Q515
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  deck: 2
  center: {card: hBP06-020, as: riona, hp_left: 30}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [意志の指揮者]}
expect:
  always: {B: {deck: 0, hand: 0}, riona: {zone: archive}}
