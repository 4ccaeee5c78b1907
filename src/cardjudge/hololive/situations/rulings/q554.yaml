game: hololive
title: ホロリスの輪 cannot be played just to roll, with no cheer in the archive
title_ja: アーカイブにエールがなければ、〈ホロリスの輪〉は使えない
source: Q554
A:
  hand: [hSD01-020]
do:
  - {support: hSD01-020}
expect:
  always: {illegal: 1}
