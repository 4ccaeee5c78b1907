game: hololive
title: Nerissa counts only the cards archived for her Arts
title_ja: 「Unleashed Charm」は、そのアーツでアーカイブしたカードだけを数える
source: Q457
A:
  hand: [hSD02-006, 2]
  center: {card: hBP05-061, as: nerissa, cheer: [purple, purple, purple]}
  back: [{card: hSD02-002, as: ayame}]
B:
  center: {card: blank, hp: 400}
do:
  - {bloom: hSD02-006, onto: ayame, use: [お誕生日会]}
  - {arts: Unleashed Charm, use: [Unleashed Charm]}
expect:
  always: {A: {archive: 2}, order: [{kind: damage, amount: 20}, {kind: damage, amount: 140}]}
