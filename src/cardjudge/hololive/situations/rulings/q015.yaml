game: hololive
title: The cheer deck cannot pay for Amazing PC
title_ja: スゴイパソコンのコストをエールデッキから払うことはできない
source: Q15
A:
  hand: [hSD01-019]
  deck: [hSD01-005, 10]
  cheer_deck: [white, 5]
  center: {card: hSD01-003, as: sora}
do:
  - {support: hSD01-019}
expect:
  always: {illegal: 1}
