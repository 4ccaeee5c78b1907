game: hololive
title: A resting holomem cannot use Arts
title_ja: お休みしているホロメンはアーツを使えない
source: Q149
A:
  center: {card: hSD01-003, as: sora, cheer: [white], resting: true}
  collab: {card: hSD01-008, as: azki, cheer: [green]}
do:
  - {arts: がんばれてえらい！, by: azki}
  - {arts: (๑╹ᆺ╹)ぬんぬん, by: sora}
expect:
  always: {illegal: 2, B.center: {damage: 20}}
