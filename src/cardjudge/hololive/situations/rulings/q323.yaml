game: hololive
title: Each Zain adds 10 once to its Polka's share of Blue Rain
title_ja: 「ブルーレイン」を割り振られたポルカは、〈座員〉でそれぞれ1回だけ+10される
source: Q323
A:
  hand: [hBP03-045]
  center: {card: hBP05-047, as: kobo, cheer: [blue]}
B:
  back:
    - {card: hBP01-068, as: one, attached: [hBP01-126]}
    - {card: hBP01-068, as: two, attached: [hBP01-126]}
do:
  - {bloom: hBP03-045, onto: kobo, use: [ブルーレイン], pick: [one, two, two]}
expect:
  always: {one: {damage: 20}, two: {damage: 30}}
