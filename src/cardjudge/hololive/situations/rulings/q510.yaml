game: hololive
title: Raora's Gift must take a card from holo power if there is one
title_ja: ホロパワーがあれば「夢紡ぎのアトリエ」は必ず1枚を手札に加える
source: Q510
A:
  holo_power: [hSD01-016]
  hand: [hSD01-003]
  center: {card: hBP06-014, as: raora, cheer: [white, white]}
do:
  - {arts: 色彩のリナシメント, pick: [hSD01-003]}
expect:
  always: {A: {hand: [hSD01-016], holo_power: 1}}
