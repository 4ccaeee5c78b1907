game: hololive
title: 2nd Gigi gets her +90 only with no card under her
title_ja: 「殻破りのライオット」は、下にカードがない時だけ+90される
source: Q574
A:
  center: {card: hSD13-013, as: alone, under: [], cheer: [yellow, yellow, yellow, yellow]}
  collab: {card: hSD13-013, as: stacked, under: [hSD13-010], cheer: [yellow, yellow, yellow, yellow]}
B:
  collab: blank
do:
  - {arts: 殻破りのライオット, by: alone}
  - {arts: 殻破りのライオット, by: stacked, target: B.collab}
expect:
  always: {B.center: {damage: 180}, B.collab: {damage: 90}}
