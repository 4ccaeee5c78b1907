game: hololive
title: Failing to draw for an ability does not lose the game
title_ja: 能力でデッキを引けなくても敗北しない
source: Q195
A:
  hand: [hBP01-022]
  deck: 0
  center: {card: hSD01-003, as: sora}
do:
  - {bloom: hBP01-022, onto: sora}
expect:
  always: {winner: null, A: {hand: 0}, order: [{kind: ability, ability: 楽しむ準備はできてる！？}]}
