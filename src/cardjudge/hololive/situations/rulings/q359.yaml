game: hololive
title: Ruffians can send its cheer to FUWAMOCO
title_ja: 〈Ruffians〉のエールは〈FUWAMOCO〉にも送れる
source: Q359
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  life: [red, 4]
  archive: [blue]
  center: {card: hBP03-037, as: mococo, hp_left: 30, attached: [hBP03-109]}
  back: [{card: hBP03-050, as: fuwamoco}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [hBP03-109]}
expect:
  always: {fuwamoco: {cheer: [blue, red]}}
