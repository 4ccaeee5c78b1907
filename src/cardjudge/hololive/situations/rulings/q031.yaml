game: hololive
title: Pekora's oshi skill may move both cheers to the same holomem
title_ja: 「野兎たち～」でエール2枚を同じホロメンに付け替えられる
source: Q31
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP01-004
  holo_power: 2
  life: [red, 4]
  center: {card: hBP01-038, as: pekora, cheer: [green, green], hp_left: 30}
  back: [{card: hBP01-032, as: aki}, {card: hSD01-008, as: azki}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [野兎たち～], pick: [aki, aki, azki]}
expect:
  always: {pekora: {zone: archive}, aki: {cheer: [green, green]}, azki: {cheer: [red]}}
