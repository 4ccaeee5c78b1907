game: hololive
title: The Justice event returns only cards under the top one
title_ja: 〈JUSTICE, JUST LIKE THAT!!!!〉で、一番上のカードは手札に戻せない
source: Q577
A:
  hand: [hSD13-017]
  center: {card: hSD13-010, as: gigi, under: [hSD13-009], cheer: [yellow]}
do:
  - {support: hSD13-017}
  - {arts: 周囲の頭痛の種}
expect:
  always: {A: {hand: [hSD13-009]}, gigi: {card: hSD13-010, under: []}, B.center: {damage: 60}}
