game: hololive
title: A Bloom effect is an automatic ability of the card that Blooms
title_ja: ブルームエフェクトは、そのカードでBloomした時に誘発する自動能力
source: Q165
A:
  hand: [hBP01-022]
  center: {card: hSD01-003, as: sora}
do:
  - {bloom: hBP01-022, onto: sora}
expect:
  always:
    A: {hand: 1}
    order:
      - {kind: bloom}
      - {kind: standby, ability: 楽しむ準備はできてる！？}
      - {kind: ability, ability: 楽しむ準備はできてる！？}
