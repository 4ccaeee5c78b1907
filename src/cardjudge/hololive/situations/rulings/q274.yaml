game: hololive
title: A collab makes its holo power before Oruyanke draws
title_ja: コラボでホロパワーを置いた後に、〈おるやんけ〉で引く
source: Q274
A:
  deck: [hBP02-008, hBP02-010, 10]
  back: [{card: hBP02-012, as: fubuki, attached: [hBP02-089]}]
do:
  - {collab: fubuki}
expect:
  always: {A: {holo_power: 1, hand: [hBP02-010]}}
