game: hololive
title: Iroha's extra Bloom comes before the downed center is archived
title_ja: 「伝えたい想い」のBloomは、ダウンしたホロメンをアーカイブする前に行う
source: Q519
A:
  hand: [hBP07-030]
  center: {card: hBP06-027, as: iroha, cheer: [green, green, green]}
  back: [{card: hBP01-049, as: junior, bloomed_this_turn: true}]
B:
  center: {card: hSD01-008, as: azki}
  back: [blank]
do:
  - {arts: 一緒にすてっぷ, use: [伝えたい想い]}
expect:
  always: {junior: {card: hBP07-030}, order: [{kind: bloom}, {kind: down, target: azki}]}
