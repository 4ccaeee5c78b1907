game: hololive
title: Any number of Debut and Spot holomem may be placed, up to six on the stage
title_ja: DebutとSpotは、ステージが6人になるまで1ターンに何人でも出せる
source: Q134
A:
  hand: [hSD01-003, hSD01-004, hSD01-014, hSD01-015, hSD01-008]
  collab: {card: hSD01-007, as: irys}
do:
  - {place: hSD01-003}
  - {place: hSD01-004}
  - {place: hSD01-014}
  - {place: hSD01-015}
  - {place: hSD01-008}
expect:
  always: {illegal: 5, A: {back: 4, hand: [hSD01-008]}}
