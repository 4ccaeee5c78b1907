game: hololive
title: A Bloom effect set off by Kronii's Fast Forward waits for the Arts to finish
title_ja: 「早送り」でBloomしたホロメンのブルームエフェクトは、アーツの後に解決する
source: Q94
A:
  hand: [hBP01-022]
  center: {card: hBP01-095, as: kronii, cheer: [blue, blue, blue]}
  back: [{card: hSD01-003, as: sora, placed_this_turn: true}]
do:
  - {arts: 早送り, use: [早送り]}
expect:
  always:
    sora: {card: hBP01-022}
    A: {hand: [blank]}
    order:
      - {kind: bloom}
      - {kind: standby, ability: 楽しむ準備はできてる！？}
      - {kind: damage, amount: 60}
      - {kind: ability, ability: 楽しむ準備はできてる！？}
