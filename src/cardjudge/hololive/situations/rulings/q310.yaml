game: hololive
title: Botan's Bloom effect gives one holomem only one cheer
title_ja: 「なんとかしてくれる獅白ぼたん」で1人に送れるエールは1枚だけ
source: Q310
A:
  hand: [hBP03-021]
  archive: [green, green]
  center: {card: hBP03-018, as: botan}
  back: [{card: hBP03-016, as: shooter}]
do:
  - {bloom: hBP03-021, onto: botan, use: [なんとかしてくれる獅白ぼたん]}
expect:
  always: {shooter: {cheer: [green]}, A: {archive: [green]}}
