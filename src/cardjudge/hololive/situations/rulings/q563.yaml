game: hololive
title: Cards attached to the Debut that Fuwawa returns to the deck are archived
title_ja: 「ハッピー☆パピー -FUWAWA-」でデッキに戻すホロメンに付いていたカードは、アーカイブされる
source: Q563
A:
  center: {card: hSD12-004, as: shiori}
  back: [{card: hSD12-014, as: fuwawa}, {card: hSD12-013, as: mococo, cheer: [red], attached: [hBP01-121]}]
do:
  - {collab: fuwawa, use: [ハッピー☆パピー -FUWAWA-]}
expect:
  always: {mococo: {zone: deck}, A: {archive: [red, hBP01-121], cheer_deck: 9}}
