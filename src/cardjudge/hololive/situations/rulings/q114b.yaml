game: hololive
title: Zain cannot pay for a baton pass
title_ja: 座員はバトンタッチのコストにできない
source: Q114
A:
  center: {card: hBP01-070, as: polka, attached: [hBP01-126]}
  back: [{card: hSD01-008, as: azki}]
do:
  - {baton_pass: azki}
expect:
  always: {illegal: 1}
