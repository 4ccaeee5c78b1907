game: hololive
title: Cards attached to the Debut that Mococo returns to the deck are archived
title_ja: 「ハッピー☆パピー -MOCOCO-」でデッキに戻すホロメンに付いていたカードは、アーカイブされる
source: Q562
A:
  center: {card: hSD12-004, as: shiori}
  back: [{card: hSD12-013, as: mococo}, {card: hSD12-014, as: fuwawa, cheer: [blue], attached: [hBP01-121]}]
do:
  - {collab: mococo, use: [ハッピー☆パピー -MOCOCO-]}
expect:
  always: {fuwawa: {zone: deck}, A: {archive: [blue, hBP01-121], hand: 2}}
