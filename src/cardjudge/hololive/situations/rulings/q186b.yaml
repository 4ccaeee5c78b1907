game: hololive
title: If Jobs resolves first, Aki survives the Stone Axe
title_ja: ジョブズを先に解決すれば、石の斧でダウンしない
source: Q186
A:
  center: {card: hBP01-032, as: aki, cheer: [green], attached: [hBP01-114, hBP01-119], hp_left: 10}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: アロ～ナ！, pick: [hBP01-119, aki]}
expect:
  always: {aki: {zone: center, hp_left: 10}, A: {life: 5}}
