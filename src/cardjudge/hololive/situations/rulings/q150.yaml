game: hololive
title: The cheer from a lost life must go to a holomem
title_ja: ライフから公開したエールは必ずホロメンに送る
source: Q150
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  life: [red, 4]
  center: {card: hSD01-007, as: irys, hp_left: 30}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {azki: {cheer: [red]}, B: {archive: [hSD01-007]}}
