game: hololive
title: Archive PC can be played with no holomem in the archive
title_ja: アーカイブにホロメンがなくても、デッキがあれば〈アーカイブパソコン〉は使える
source: Q606
A:
  hand: [hBP07-092]
do:
  - {support: hBP07-092}
expect:
  always: {A: {hand: 2, deck: 18}}
