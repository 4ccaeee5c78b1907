game: hololive
title: A cheer on the stage pays for Amazing PC
title_ja: スゴイパソコンのコストはステージのエールで払う
source: Q15
A:
  hand: [hSD01-019]
  deck: [hSD01-005, 10]
  cheer_deck: [white, 5]
  center: {card: hSD01-003, as: sora, cheer: [green]}
do:
  - {support: hSD01-019, pick: [hSD01-005]}
expect:
  always: {A: {hand: [hSD01-005], cheer_deck: 6, archive: [hSD01-019, green]}, sora: {cheer: []}}
