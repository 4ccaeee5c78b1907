game: hololive
title: An ability that says "may" can be taken or left
title_ja: 「できる」と書かれた能力は、使わなくてもよい
source: Q178
A:
  archive: [white]
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-012, as: iofi}]
do:
  - {collab: iofi}
expect:
  possible: [{sora: {cheer: [white]}}, {sora: {cheer: []}, A: {archive: [white]}}]
