game: hololive
title: Cecilia's Gift also draws when Normal PC puts the holomem on the stage
title_ja: 〈ふつうのパソコン〉でステージに出しても「正義の旋律」は発動する
source: Q575
A:
  hand: [hBP01-104]
  deck: [10, hSD13-009]
  center: {card: hSD13-014, as: cecilia}
do:
  - {support: hBP01-104, use: [hBP01-104]}
expect:
  always: {A: {back: 1, hand: 1}}
