game: hololive
title: Popo gives its +20 only to a Gigi with no card under her
title_ja: 〈Popo〉の+20は、下にカードがない〈ジジ・ムリン〉だけが得る
source: Q578
A:
  center: {card: hSD13-010, as: alone, under: [], cheer: [yellow], attached: [hSD13-018]}
  collab: {card: hSD13-010, as: stacked, under: [hSD13-009], cheer: [yellow], attached: [hSD13-018]}
B:
  collab: blank
do:
  - {arts: 周囲の頭痛の種, by: alone}
  - {arts: 周囲の頭痛の種, by: stacked, target: B.collab}
expect:
  always: {B.center: {damage: 60}, B.collab: {damage: 40}}
