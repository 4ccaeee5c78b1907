game: hololive
title: Aki's Gothic Doll sends its cheer although there is nothing to heal
title_ja: ダメージがなくても「ゴシックドール」でエールを送れる
source: Q69
A:
  hand: [hBP01-037]
  cheer_deck: [green, 5]
  center: {card: hBP01-034, as: aki, attached: [hBP01-114]}
do:
  - {bloom: hBP01-037, onto: aki}
expect:
  always: {aki: {cheer: [green]}, A: {hand: 0}}
