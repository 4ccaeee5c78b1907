game: hololive
title: Two copies of Upao each have their own once a turn
title_ja: "[ターンに1回]はカードごとに数え、うぱお2枚はそれぞれ使える"
source: Q222
A:
  center: {card: hSD01-005, as: sora, cheer: [white]}
  collab: {card: hSD01-008, as: azki, cheer: [green]}
B:
  center: {card: hBP01-011, as: one, attached: [hBP01-116]}
  collab: {card: hBP01-011, as: two, attached: [hBP01-116]}
do:
  - {arts: ぬんぬんしよう, target: one}
  - {arts: がんばれてえらい！, by: azki, target: two}
expect:
  always: {sora: {damage: 40}}
