game: hololive
title: Miofa draws before the life card is sent
title_ja: 〈ミオファ〉のドローは、ライフのエールを送るより先
source: Q278
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hBP02-024, as: mio, hp_left: 30, attached: [hBP02-101]}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {B: {hand: 1, life: 4}, order: [{kind: ability, card: hBP02-101}, {kind: down}, {kind: life}]}
