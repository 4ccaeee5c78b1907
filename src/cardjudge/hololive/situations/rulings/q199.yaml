game: hololive
title: A down by special damage costs a life as usual
title_ja: 特殊ダメージでダウンしても、通常どおりライフは減る
source: Q199
A:
  back: [{card: hBP01-014, as: kanata}]
B:
  center: {card: hSD01-007, as: irys}
  back: [{card: hSD01-008, as: azki}]
do:
  - {collab: kanata}
expect:
  always: {irys: {zone: archive}, B: {life: 4}}
