game: hololive
title: SorAZ Sympathy gets +50 from SorAZ, with no card printed as AZKi
title_ja: カード名がAZKiのホロメンがいなくても、SorAZで「SorAZ シンパシー」は+50される
source: Q5
A:
  center: {card: hSD01-006, as: sora, cheer: [white, green, green]}
  collab: {card: hSD01-013, as: soraz, under: [hSD01-003]}
do:
  - {arts: SorAZ シンパシー}
expect:
  always: {B.center: {damage: 110}}
