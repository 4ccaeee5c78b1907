game: hololive
title: Two lives are revealed and sent one at a time
title_ja: ライフが2減る時は、1枚ずつ公開して送る
source: Q159
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  life: [red, blue, 3]
  center: {card: hSD01-006, as: buzz, hp_left: 30}
  back: [{card: hSD01-008, as: azki}, {card: hSD01-007, as: irys}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, pick: [azki, irys]}
expect:
  always: {azki: {cheer: [red]}, irys: {cheer: [blue]}, order: [{kind: life}, {kind: life}]}
