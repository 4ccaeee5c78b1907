game: hololive
title: Poyoyo's draw and a Bloom effect resolve in either order
title_ja: 〈ぽよ余〉のドローとブルームエフェクトは、好きな順で解決できる
source: Q257
A:
  hand: [hSD02-006]
  center: {card: hSD02-002, as: ayame, attached: [hSD02-014]}
do:
  - {bloom: hSD02-006, onto: ayame}
expect:
  possible:
    - B.center: {damage: 20}
      order: [{kind: ability, card: hSD02-014}, {kind: ability, card: hSD02-006}]
    - {A: {hand: 1}, order: [{kind: ability, card: hSD02-006}, {kind: ability, card: hSD02-014}]}
