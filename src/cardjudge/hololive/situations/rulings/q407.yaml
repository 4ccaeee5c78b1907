game: hololive
title: Ancient Weapon counts the copies on other holomem too
title_ja: 〈古代武器〉は、ほかのホロメンに付いている分も数える
source: Q407
A:
  center: {card: hBP04-076, as: anya, cheer: [yellow], attached: [hBP04-099]}
  back: [{card: hBP04-074, as: other, attached: [hBP04-099]}]
do:
  - {arts: 応援、よろしくね！}
expect:
  always: {B.center: {damage: 50}}
