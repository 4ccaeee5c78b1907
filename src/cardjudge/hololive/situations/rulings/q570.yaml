game: hololive
title: A downed Elizabeth gets the cheer from her own Gift before she is archived
title_ja: 自身がダウンした時も、「For Justice! -ERB-」でエールを送ってからアーカイブする
source: Q570
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  cheer_deck: [red]
  center: {card: hSD13-005, as: elizabeth, hp_left: 30}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {B: {archive: [hSD13-005, red]}, order: [{kind: ability, card: hSD13-005}, {kind: down}]}
