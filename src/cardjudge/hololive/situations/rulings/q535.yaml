game: hololive
title: One Lambduck cannot be both the Watame and the Subaru of their event
title_ja: 〈2人あわせてラムダック！〉で、1人の〈ラムダック〉を2人分として選ぶことはできない
source: Q535
A:
  hand: [hBP06-096]
  archive: [yellow, yellow]
  center: {card: hBP06-083, as: lambduck, cheer: [yellow, yellow, yellow]}
do:
  - {support: hBP06-096}
  - {arts: I am スバル＆わため！ Yeah！！}
expect:
  always: {lambduck: {cheer: 4}, B.center: {damage: 100}}
