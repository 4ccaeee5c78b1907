game: hololive
title: Moona's Gift follows Arts damage, and not special damage
title_ja: 「新月」はアーツダメージで発動し、特殊ダメージでは発動しない
source: Q525
A:
  center: {card: hBP06-052, as: moona, cheer: [blue, blue]}
B:
  center: {card: blank, as: target, damage: 30}
do:
  - {arts: 下弦の月, use: [新月]}
expect:
  always: {target: {damage: 100}}
