game: hololive
title: SorAZ Sympathy gets no bonus with neither AZKi nor SorAZ
title_ja: AZKiもSorAZもいなければ「SorAZ シンパシー」は+50されない
source: Q5
A:
  center: {card: hSD01-006, as: sora, cheer: [white, green, green]}
  collab: {card: hSD01-005, as: plain, under: [hSD01-003]}
do:
  - {arts: SorAZ シンパシー}
expect:
  always: {B.center: {damage: 60}}
