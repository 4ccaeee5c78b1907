game: hololive
title: Luna's +20 stays after the chosen holomem loses its fan
title_ja: 「一緒に最高のライブにしようね」の+20は、選んだ後にファンがなくなっても続く
source: Q308
A:
  hand: [hBP03-012]
  center: {card: hBP03-009, as: luna}
  back: [{card: hBP01-096, as: pekora, cheer: [white], attached: [hBP01-123]}]
do:
  - {bloom: hBP03-012, onto: luna}
  - {collab: pekora, use: [それは「冒険」, hBP01-123], dice: [1, 3]}
  - {arts: ぺこら～扉の向こう側へ～, by: pekora}
expect:
  always: {pekora: {attached: []}, B.center: {damage: 30}}
