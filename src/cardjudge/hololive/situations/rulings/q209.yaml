game: hololive
title: Kanata's collab bonus lasts after she Blooms
title_ja: 「お出かけ天使」の効果は、かなたがBloomしても続く
source: Q209
A:
  hand: [hBP01-011]
  center: {card: hSD01-003, as: sora, cheer: [white]}
  back: [{card: hBP01-010, as: kanata}]
do:
  - {collab: kanata}
  - {bloom: hBP01-011, onto: kanata}
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {B.center: {damage: 40}}
