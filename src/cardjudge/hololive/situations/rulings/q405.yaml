game: hololive
title: Genkai-Meshi lets Ririka use an Arts with one cheer fewer
title_ja: 〈限界飯〉で、アーツに必要な無色エールが1枚減る
source: Q405
A:
  hand: [hBP04-091]
  center: {card: hBP04-034, as: ririka, cheer: [red]}
do:
  - {support: hBP04-091}
  - {arts: Subscribe or Die!}
expect:
  always: {B.center: {damage: 60}}
