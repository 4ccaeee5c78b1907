game: hololive
title: A downed Buzz holomem costs two lives, not three
title_ja: Buzzホロメンのダウンで減るライフは合計2
source: Q196
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hSD01-006, as: buzz, hp_left: 30}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {buzz: {zone: archive}, B: {life: 3}}
