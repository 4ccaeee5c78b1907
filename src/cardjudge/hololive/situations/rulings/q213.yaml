game: hololive
title: With only a collab holomem, the turn ends with the center empty
title_ja: コラボホロメンしかいなければ、センターが空のままターンを終える
source: Q213
A:
  center: null
  collab: {card: hSD01-008, as: azki}
do:
  - {go_to: main}
expect:
  always: {A: {center: null, collab: azki}, B: {hand: 1}}
