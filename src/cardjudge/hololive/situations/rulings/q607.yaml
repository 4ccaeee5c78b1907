game: hololive
title: Archive PC can be played with an empty deck if the archive has a holomem
title_ja: デッキが0枚でも、アーカイブにホロメンがあれば〈アーカイブパソコン〉は使える
source: Q607
A:
  hand: [hBP07-092]
  deck: 0
  archive: [hSD01-003]
do:
  - {support: hBP07-092}
expect:
  always: {A: {hand: [hSD01-003], deck: 0}}
