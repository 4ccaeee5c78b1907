game: hololive
title: A downed Watame need not pass on a cheer
title_ja: 「まだまだいくよー！」では、エールを付け替えなくてもよい
source: Q332
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  life: [red, 4]
  center: {card: hBP03-072, as: watame, cheer: [yellow], hp_left: 30}
  back: [{card: hBP03-067, as: heir}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  possible: [{heir: {cheer: [red]}, B: {archive: [hBP03-072, yellow]}}, {heir: {cheer: [yellow, red]}}]
