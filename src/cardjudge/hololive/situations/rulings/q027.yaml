game: hololive
title: Upao hits back after special damage too
title_ja: うぱおは特殊ダメージを受けた時にも誘発する
source: Q27
A:
  hand: [hBP01-013]
  center: {card: hBP01-009, as: attacker}
B:
  center: {card: hBP01-011, as: kanata, attached: [hBP01-116]}
do:
  - {bloom: hBP01-013, onto: attacker}
expect:
  always: {kanata: {damage: 30}, attacker: {damage: 20}}
