game: hololive
title: 1st Gigi gets her +20 only with no card under her
title_ja: 「すべての意味を追い求めて」は、下にカードがない時だけ+20される
source: Q573
A:
  center: {card: hSD13-011, as: alone, under: [], cheer: [yellow, yellow]}
  collab: {card: hSD13-011, as: stacked, under: [hSD13-009], cheer: [yellow, yellow]}
B:
  collab: blank
do:
  - {arts: すべての意味を追い求めて, by: alone}
  - {arts: すべての意味を追い求めて, by: stacked, target: B.collab}
expect:
  always: {B.center: {damage: 60}, B.collab: {damage: 40}}
