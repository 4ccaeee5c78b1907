game: hololive
title: Roboco's Gift triggers for each repeat of the collab Sora's Arts
title_ja: 「止まらねえぞ」を3回使えば、「どり～む_コネクト.zero」も3回発動する
source: Q531
A:
  center: {card: hBP06-066, as: roboco}
  collab: {card: hBP01-023, as: sora, cheer: [white, white, white]}
B:
  back: [blank]
do:
  - {arts: 止まらねえぞ, by: sora, use: [止まらねえぞ, どり～む_コネクト.zero], dice: [1, 3, 2]}
expect:
  always: {A: {deck: 17, archive: 3}, B.center: {zone: archive}}
