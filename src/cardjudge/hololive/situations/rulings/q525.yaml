game: hololive
title: Moona's Gift follows her Arts damage, and its own special damage does not set it off again
title_ja: 「新月」はアーツダメージで発動し、自身の特殊ダメージで再び発動することはない
source: Q525
A:
  center: {card: hBP06-052, as: moona, cheer: [blue, blue]}
B:
  center: {card: blank, as: target, damage: 30}
do:
  - {arts: 下弦の月, use: [新月]}
expect:
  always: {target: {damage: 100}}
