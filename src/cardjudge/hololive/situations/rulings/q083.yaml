game: hololive
title: Lui's Bloom effect may leave a holoX holomem in the archive
title_ja: 「組織の司令塔」は、戻せるホロメンがいても戻さなくてよい
source: Q83
A:
  hand: [hBP01-061, hBP01-061]
  archive: [hBP01-048]
  center: {card: hBP01-058, as: declines}
  back: [{card: hBP01-058, as: takes}]
do:
  - {bloom: hBP01-061, onto: declines, decline: [組織の司令塔]}
  - {bloom: hBP01-061, onto: takes, use: [組織の司令塔]}
expect:
  always: {A: {hand: [hBP01-048]}, order: [{kind: bloom, target: takes}, {kind: move}]}
