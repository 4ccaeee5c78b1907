game: hololive
title: Mococo's Arts gets +30 when FUWAMOCO is the center
title_ja: センターが〈FUWAMOCO〉なら、「もこもこしてる方」は+30される
source: Q321
A:
  center: {card: hBP03-050, as: fuwamoco}
  collab: {card: hBP03-039, as: mococo, cheer: [red, blue]}
do:
  - {arts: もこもこしてる方, by: mococo}
expect:
  always: {B.center: {damage: 80}}
