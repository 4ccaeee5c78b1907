game: hololive
title: The stage holds six holomem, not counting the oshi
title_ja: ステージのホロメンは、推しを除いて6人まで
source: Q198
A:
  oshi: hSD01-001
  hand: [hSD01-003, hSD01-008]
  collab: blank
  back: [blank, blank, blank]
do:
  - {place: hSD01-003}
  - {place: hSD01-008}
expect:
  always: {illegal: 2, A: {back: 4}}
