game: hololive
title: When Upao downs the center, a lone collab holomem does not replace it
title_ja: うぱおでセンターがダウンしても、コラボホロメンはセンターに移動しない
source: Q212
A:
  center: {card: hSD01-003, as: sora, cheer: [white], hp_left: 20}
  collab: {card: hSD01-008, as: azki}
B:
  cheer_deck: 0
  center: {card: hBP01-011, as: kanata, attached: [hBP01-116]}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
  - {go_to: main}
expect:
  always: {sora: {zone: archive}, A: {center: null, collab: azki}, B: {hand: 1}}
