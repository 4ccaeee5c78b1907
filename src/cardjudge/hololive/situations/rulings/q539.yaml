game: hololive
title: Zeta's V.7 cannot stop the Arts of an Iroha who Bloomed from a Buzz
title_ja: BuzzからBloomした〈風真いろは〉の「一緒にすてっぷ」は、「V.7」で防げない
source: Q539
A:
  center: {card: hBP06-027, as: iroha, under: [hBP06-026, hBP01-048], cheer: [green, green, green]}
B:
  collab: {card: hBP01-027, as: zeta}
do:
  - {arts: 一緒にすてっぷ, use: [V.7]}
expect:
  always: {B.center: {damage: 160}}
