game: hololive
title: SorAZ counts as the AZKi that SorAZ Sympathy asks for
title_ja: SorAZがいれば「SorAZ シンパシー」の〈AZKi〉の条件を満たす
source: Q4
A:
  center: {card: hSD01-006, as: sora, cheer: [white, green, green]}
  back: [{card: hSD01-013, as: soraz}]
do:
  - {arts: SorAZ シンパシー}
expect:
  always: {B.center: {damage: 110}}
