game: hololive
title: With an empty hand, Raora's Gift puts the card that it took straight back
title_ja: 手札が0枚なら「夢紡ぎのアトリエ」で加えたカードをそのままホロパワーに戻す
source: Q511
A:
  holo_power: [hSD01-016]
  center: {card: hBP06-014, as: raora, cheer: [white, white]}
do:
  - {arts: 色彩のリナシメント}
expect:
  always: {A: {hand: 0, holo_power: 1}, order: [{kind: ability, ability: 夢紡ぎのアトリエ}]}
