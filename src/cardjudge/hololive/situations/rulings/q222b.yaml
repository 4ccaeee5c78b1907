game: hololive
title: One Upao hits back only once a turn
title_ja: 同じうぱおはターンに1回しか使えない
source: Q222
A:
  center: {card: hSD01-005, as: sora, cheer: [white]}
  collab: {card: hSD01-008, as: azki, cheer: [green]}
B:
  center: {card: hBP01-011, as: kanata, attached: [hBP01-116]}
do:
  - {arts: ぬんぬんしよう}
  - {arts: がんばれてえらい！, by: azki}
expect:
  always: {sora: {damage: 20}, kanata: {damage: 50}}
