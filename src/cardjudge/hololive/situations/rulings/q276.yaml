game: hololive
title: Fubuzilla can be paid for with the cheer of other holomem
title_ja: 〈フブラ〉のコストは、ほかのホロメンのエールでも払える
source: Q276
A:
  center: {card: hBP02-008, as: fubuki, cheer: [white], attached: [hBP02-092]}
  back: [{card: blank, as: red, cheer: [red]}, {card: blank, as: blue, cheer: [blue]}]
do:
  - {activate: hBP02-092, by: fubuki, pick: [red, blue]}
  - {arts: こんこんきーつね！}
expect:
  always: {fubuki: {cheer: [white]}, A: {archive: [red, blue]}, B.center: {damage: 80}}
