game: hololive
title: A collab holomem does not fill an empty center at the end of the turn
title_ja: センターが空いてバックもいなければ、コラボホロメンだけでターンを終える
source: Q286
A:
  center: {card: hSD01-003, as: sora, cheer: [white], hp_left: 20}
  collab: {card: hSD01-008, as: azki}
B:
  center: {card: hBP01-009, as: kanata, attached: [hBP01-116]}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
  - {go_to: main}
expect:
  always: {sora: {zone: archive}, A: {center: null, collab: azki, life: 4}}
