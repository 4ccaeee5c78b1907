game: hololive
title: An ability that says to draw must draw
title_ja: 「引く」と書かれた能力は必ず引く
source: Q177
A:
  hand: [hBP01-022]
  center: {card: hSD01-003, as: sora}
do:
  - {bloom: hBP01-022, onto: sora, decline: [楽しむ準備はできてる！？]}
expect:
  always: {A: {hand: 1, deck: 19}}
