game: hololive
title: Chloe's collab effect works with only two cheers in the opponent's archive
title_ja: 相手のアーカイブのエールが2枚でも「ワンワーーン！！！」は最後まで解決できる
source: Q526
A:
  oshi: hBP02-005
  archive: [purple]
  center: {card: hBP02-042, as: shion}
  back: [{card: hBP06-055, as: chloe}]
B:
  archive: [white, green]
do:
  - {collab: chloe, use: [ワンワーーン！！！]}
expect:
  always: {B.center: {cheer: [white, green]}, shion: {cheer: [purple]}}
