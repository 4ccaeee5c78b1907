game: hololive
title: A Flare who swapped in while resting goes back and rests at the next reset
title_ja: お休み中に交代したフレアは、次のリセットステップでバックに戻って再びお休みする
source: Q294
A:
  hand: [hSD07-007]
  collab: {card: hSD01-008, as: azki}
  back: [{card: hSD07-002, as: flare, resting: true}]
do:
  - {bloom: hSD07-007, onto: flare, use: [また一つ成長した私を]}
  - {go_to: main}
  - {go_to: main, pick: [flare]}
expect:
  always: {flare: {zone: back, resting: true}, azki: {resting: false}}
