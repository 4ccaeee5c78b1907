game: hololive
title: Lamy's Bloom effect resolves with no Yukimin left in the deck
title_ja: 〈雪民〉が4枚とも見えていても、「ラミィちゃんしか～？」は使える
source: Q455
A:
  hand: [hBP05-046]
  archive: [hBP04-106, hBP04-106]
  center: {card: hBP04-043, as: lamy, attached: [hBP04-106, hBP04-106]}
do:
  - {bloom: hBP05-046, onto: lamy}
expect:
  always: {A: {hand: []}, order: [{kind: ability, ability: ラミィちゃんしか～？}]}
