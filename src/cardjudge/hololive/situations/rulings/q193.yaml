game: hololive
title: Mio's heal after damage cannot save her from a lethal Arts
title_ja: 「ダメージを受けた時」の回復では、ダウンを防げない
source: Q193
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hBP07-029, as: mio, attached: [hBP01-116], hp_left: 30}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {mio: {zone: archive}, B: {life: 4}}
  never: [{order: [{kind: heal}]}]
