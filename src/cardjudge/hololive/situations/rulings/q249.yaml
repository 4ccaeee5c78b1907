game: hololive
title: Retro PC cannot be played with no holomem in the archive
title_ja: アーカイブにホロメンがなければ〈レトロパソコン〉は使えない
source: Q249
A:
  life: 3
  hand: [hBP02-077]
  archive: [hBP02-079]
do:
  - {support: hBP02-077}
expect:
  always: {illegal: 1}
