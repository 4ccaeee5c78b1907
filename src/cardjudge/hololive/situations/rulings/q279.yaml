game: hololive
title: Choco's Omurice gives +20 even to a holomem without the Cooking tag
title_ja: 〈ちょこのオムライス〉の+20は、#料理を持たないホロメンを選んでも得られる
source: Q279
A:
  hand: [hSD04-013]
  center: {card: hSD01-003, as: sora, cheer: [white], damage: 20}
  back: [{card: hSD04-002, as: choco}]
do:
  - {support: hSD04-013, pick: [sora]}
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {sora: {damage: 0}, B.center: {damage: 50}}
