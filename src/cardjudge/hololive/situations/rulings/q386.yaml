game: hololive
title: The opponent chooses who Ririka's KPG brings out
title_ja: 「KPG」で移動するホロメンは、相手が選ぶ
source: Q386
A:
  hand: [hBP04-037]
  center: {card: hBP04-034, as: ririka}
B:
  back: [{card: hSD01-003, as: sora}, {card: hSD01-008, as: azki}]
do:
  - {bloom: hBP04-037, onto: ririka, use: [KPG], dice: [4]}
expect:
  always: {order: [{kind: choice, player: B}]}
  possible: [{B: {collab: sora}}, {B: {collab: azki}}]
