game: hololive
title: Chaos Shuffle works for its player when the opponent has no hand
title_ja: 相手の手札が0枚でも「カオスシャッフル」は自分だけ解決する
source: Q90
A:
  hand: [hSD01-003]
  deck: [1, hSD01-016, 10]
  back: [{card: hBP01-075, as: bae}]
do:
  - {collab: bae}
expect:
  always: {A: {hand: [hSD01-016], deck: 11}, B: {hand: 0, deck: 20}}
