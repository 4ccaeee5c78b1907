game: hololive
title: Mane-chan can be played with just one other card in hand
title_ja: ほかの手札が1枚あればマネちゃんを使える
source: Q14
A:
  hand: [hSD01-017, 1]
do:
  - {support: hSD01-017}
expect:
  always: {A: {hand: 5, deck: 16, archive: [hSD01-017]}}
