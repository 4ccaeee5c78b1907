game: hololive
title: A holomem that swaps into the collab position cannot use a second collab Arts
title_ja: コラボがアーツを使った後に交代で入ったホロメンは、アーツを使えない
source: Q364
A:
  hand: [hSD07-007]
  collab: {card: hBP01-095, as: kronii, cheer: [blue, blue, blue], hp_left: 70}
  back: [{card: hSD07-002, as: flare, cheer: [yellow, yellow], placed_this_turn: true}]
do:
  - {arts: 早送り, by: kronii, use: [早送り, また一つ成長した私を]}
  - {arts: キミに見てほしいな！, by: flare}
expect:
  always: {illegal: 2, flare: {zone: collab, card: hSD07-007}}
