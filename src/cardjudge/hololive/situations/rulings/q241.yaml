game: hololive
title: Mio's Bloom effect may send the cheer to a holomem of another colour
title_ja: 「アイドルとして成長した姿」のエールは、色の違うホロメンにも送れる
source: Q241
A:
  hand: [hBP02-026]
  cheer_deck: [red, green]
  center: {card: hBP02-024, as: mio}
  back: [{card: hBP02-028, as: marine}]
do:
  - {bloom: hBP02-026, onto: mio, use: [アイドルとして成長した姿], pick: [marine]}
expect:
  always: {marine: {cheer: [green]}}
