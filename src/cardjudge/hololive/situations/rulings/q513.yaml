game: hololive
title: Raora's Gift resolves after the holomem that her Arts downed is archived
title_ja: アーツでダウンさせた場合、「夢紡ぎのアトリエ」はダウン処理の後に解決する
source: Q513
A:
  holo_power: 1
  center: {card: hBP06-014, as: raora, cheer: [white, white]}
B:
  center: {card: hSD01-003, as: sora}
  back: [blank]
do:
  - {arts: 色彩のリナシメント}
expect:
  always: {order: [{kind: down, target: sora}, {kind: ability, ability: 夢紡ぎのアトリエ}]}
