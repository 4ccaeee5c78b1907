game: hololive
title: Pigeotaurus finishes its ability before the loss of its HP downs Mio
title_ja: 〈ハトタウロス〉を戻してHPが0になっても、ホロメンを手札に戻してからダウン処理を行う
source: Q615
A:
  archive: [hSD01-003]
  back: [{card: hBP02-025, as: mio, attached: [hBP07-106], hp_left: 10}]
do:
  - {collab: mio, use: [hBP07-106]}
expect:
  always: {A: {hand: [hSD01-003], life: 4}, mio: {zone: archive}}
