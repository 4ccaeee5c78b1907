game: hololive
title: Any one shared tag pays for Calliope's Bloom effect
title_ja: 「みんなで作る最高のfes」の2枚は、どれか1つのタグが同じならよい
source: Q284
A:
  hand: [hBP02-057, hBP02-054, hSD01-003]
  center: {card: hBP02-054, as: calliope}
do:
  - {bloom: hBP02-057, onto: calliope, use: [みんなで作る最高のfes]}
expect:
  always: {A: {hand: [blank, blank], archive: [hBP02-054, hSD01-003]}}
