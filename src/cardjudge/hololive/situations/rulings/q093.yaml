game: hololive
title: Kobo's Raindrops hits both back holomem when there are only two
title_ja: 相手のバックが2人以下でも「レインドロップス」は全員にダメージを与える
source: Q93
A:
  center: {card: hBP01-085, as: kobo, cheer: [blue, blue]}
B:
  back: [{card: hSD01-003, as: sora}, {card: hSD01-008, as: azki}]
do:
  - {arts: レインドロップス}
expect:
  always: {sora: {damage: 10}, azki: {damage: 10}, B.center: {damage: 50}}
