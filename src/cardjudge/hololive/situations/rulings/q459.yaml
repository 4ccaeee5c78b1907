game: hololive
title: Flare's Canvas can find another Flare
title_ja: 「Canvas」で〈不知火フレア〉も手札に加えられる
source: Q459
turn: {number: 2}
A:
  deck: [1, hSD07-002, hSD01-003, 10]
  back: [{card: hBP05-064, as: flare}]
do:
  - {collab: flare, use: [Canvas]}
expect:
  always: {A: {hand: [hSD07-002, hSD01-003]}}
