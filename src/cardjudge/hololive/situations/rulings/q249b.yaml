game: hololive
title: Retro PC can be played with a holomem in the archive
title_ja: アーカイブにホロメンがあれば〈レトロパソコン〉を使える
source: Q249
A:
  life: 3
  hand: [hBP02-077]
  archive: [hBP02-028]
do:
  - {support: hBP02-077}
expect:
  always: {A: {hand: [hBP02-028]}}
