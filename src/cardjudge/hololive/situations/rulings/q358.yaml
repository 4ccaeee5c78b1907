game: hololive
title: Ruffians cannot send the downed Mococo's own cheer
title_ja: 〈Ruffians〉では、ダウンしたモココに付いているエールは送れない
source: Q358
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  life: [red, 4]
  center: {card: hBP03-037, as: mococo, cheer: [blue], hp_left: 30, attached: [hBP03-109]}
  back: [{card: hBP03-040, as: fuwawa}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [hBP03-109]}
expect:
  always:
    fuwawa: {cheer: [red]}
    B: {archive: [hBP03-037, hBP03-109, blue]}
    order: [{kind: ability, card: hBP03-109}, {kind: down}]
