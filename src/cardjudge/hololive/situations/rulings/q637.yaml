game: hololive
title: Stellar cannot be played when the opponent has only Debuts
title_ja: 相手がDebutホロメンだけなら、〈ステラ〉は使えない
source: Q637
A:
  hand: [hSD17-010]
B:
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki}]
do:
  - {support: hSD17-010}
expect:
  always: {illegal: 1}
