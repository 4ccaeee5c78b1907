game: hololive
title: Zeta's collab effect raises a center with 90 HP left to 100
title_ja: 残りHPが90以下でも、「Ya ya ya ya ya～!」で100になる
source: Q591
A:
  back: [{card: hBP07-020, as: zeta}]
B:
  center: {card: hBP01-023, as: sora, hp_left: 90}
do:
  - {collab: zeta, dice: [1]}
expect:
  always: {sora: {hp_left: 100}}
