game: hololive
title: A player with no holomem on the stage loses
title_ja: ステージにホロメンがいなくなると敗北する
source: Q151
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hSD01-002
  center: {card: hSD01-008, as: azki, hp_left: 30}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {winner: A}
