game: hololive
title: Mio's heal after damage works when she survives the Arts
title_ja: ダウンしなければ、「ダメージを受けた時」の回復は行われる
source: Q193
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hBP07-029, as: mio, attached: [hBP01-116], hp_left: 40}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {mio: {hp_left: 60}}
