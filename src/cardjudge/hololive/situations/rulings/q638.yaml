game: hololive
title: Good Mood Curry cannot be played when nobody is hurt
title_ja: HPが減っているホロメンがいなければ、〈ごきげんカレー〉は使えない
source: Q638
A:
  hand: [hSD19-010]
  center: {card: hSD01-003, as: sora}
do:
  - {support: hSD19-010}
expect:
  always: {illegal: 1}
