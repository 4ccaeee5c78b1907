game: hololive
title: The cheer step shows the cheer, then its player picks who gets it
title_ja: エールステップでは、エールを公開してから送り先を選ぶ
source: Q131
B:
  cheer_deck: [green, 5]
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki}]
do:
  - {go_to: main, pick: [azki]}
expect:
  always: {azki: {cheer: [green]}, sora: {cheer: []}}
