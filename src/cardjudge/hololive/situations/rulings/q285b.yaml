game: hololive
title: Choco's Omurice must choose a holomem that it can do something for
title_ja: 〈ちょこのオムライス〉では、何も変化しないホロメンは選べない
source: Q285
A:
  hand: [hSD04-013]
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki, damage: 30}]
do:
  - {support: hSD04-013}
expect:
  always: {azki: {damage: 10}}
