game: hololive
title: A Buzz holomem downed by Kanata's Bloom effect costs no life
title_ja: 「天使のお仕事」でBuzzホロメンをダウンさせてもライフは減らない
source: Q47
A:
  hand: [hBP01-013]
  center: {card: hBP01-009, as: kanata}
B:
  center: {card: hSD01-006, as: sora, hp_left: 30}
  back: [blank]
do:
  - {bloom: hBP01-013, onto: kanata}
expect:
  always: {sora: {zone: archive}, B: {life: 5}}
