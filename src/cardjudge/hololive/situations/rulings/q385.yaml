game: hololive
title: Ririka's KPG gives the opponent no holo power
title_ja: 「KPG」で移動しても、ホロパワーは増えない
source: Q385
A:
  hand: [hBP04-037]
  center: {card: hBP04-034, as: ririka}
B:
  back: [{card: hSD01-003, as: sora}]
do:
  - {bloom: hBP04-037, onto: ririka, use: [KPG], dice: [4]}
expect:
  always: {B: {collab: sora, holo_power: 0}}
