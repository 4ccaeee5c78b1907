game: hololive
title: Ankimo cannot pay for a baton pass
title_ja: あん肝はバトンタッチのコストにできない
source: Q107
A:
  center: {card: hSD01-005, as: sora, attached: [hBP01-118]}
  back: [{card: hSD01-008, as: azki}]
do:
  - {baton_pass: azki}
expect:
  always: {illegal: 1}
