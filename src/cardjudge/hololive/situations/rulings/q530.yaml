game: hololive
title: Having archived two cards, Roboco must take back both Robosers
title_ja: 「いたずらしちゃうぞ～！」で2枚アーカイブしたら、〈ろぼさー〉を必ず2枚戻す
source: Q530
A:
  oshi: hBP06-007
  hand: 2
  archive: [hBP03-110, hBP03-110]
  back: [{card: hBP06-064, as: roboco}]
do:
  - {collab: roboco, use: [いたずらしちゃうぞ～！], pick: [2]}
expect:
  always: {A: {hand: [hBP03-110, hBP03-110]}}
