game: hololive
title: SorAZ has both extra names in the hand too
title_ja: SorAZは手札でも〈ときのそら〉〈AZKi〉として扱う
source: Q12
A:
  hand: [hSD01-013, hSD01-013]
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki}]
do:
  - {bloom: hSD01-013, onto: sora}
  - {bloom: hSD01-013, onto: azki}
expect:
  always: {sora: {card: hSD01-013}, azki: {card: hSD01-013}}
