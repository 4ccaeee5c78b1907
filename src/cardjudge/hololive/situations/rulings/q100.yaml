game: hololive
title: Encore cannot be played with no cheer in the archive
title_ja: アーカイブにエールがなければアンコールは使えない
source: Q100
A:
  hand: [hBP01-107, hBP01-107]
  archive: [white]
do:
  - {support: hBP01-107}
  - {support: hBP01-107}
expect:
  always: {illegal: 2, A: {cheer_deck: 11, hand: [hBP01-107]}}
