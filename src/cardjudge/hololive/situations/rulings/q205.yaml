game: hololive
title: Suisei's Shining Comet reaches the back only by archiving two blue cheers
title_ja: 「輝く彗星」でバックを対象にするなら、青エール2枚を必ずアーカイブする
source: Q205
A:
  center: {card: hBP01-081, as: suisei, under: [hBP01-078, hBP01-076], cheer: [blue, blue, blue, blue]}
B:
  back: [{card: blank, as: target}]
do:
  - {arts: 輝く彗星, target: target}
expect:
  always: {target: {damage: 180}, suisei: {cheer: [blue, blue]}}
