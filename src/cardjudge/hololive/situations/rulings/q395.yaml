game: hololive
title: Shion's player chooses the cheer for Cheer Reverse
title_ja: 「エールリバース」で送るエールは、効果を使ったプレイヤーが選ぶ
source: Q395
A:
  hand: [hBP04-060]
  center: {card: hBP02-042, as: shion}
B:
  archive: [red, blue]
do:
  - {bloom: hBP04-060, onto: shion, use: [エールリバース]}
expect:
  always: {order: [{kind: choice, player: A}]}
  possible: [{B.center: {cheer: [red]}}, {B.center: {cheer: [blue]}}]
  never: [{order: [{kind: choice, player: B}]}]
