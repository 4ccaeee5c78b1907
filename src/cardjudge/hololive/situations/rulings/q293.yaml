game: hololive
title: A resting Flare can swap into the collab position
title_ja: お休み中のフレアも「また一つ成長した私を」で交代できる
source: Q293
A:
  hand: [hSD07-007]
  collab: {card: hSD01-008, as: azki}
  back: [{card: hSD07-002, as: flare, resting: true}]
do:
  - {bloom: hSD07-007, onto: flare, use: [また一つ成長した私を]}
expect:
  always: {flare: {zone: collab, resting: true}, azki: {zone: back}}
