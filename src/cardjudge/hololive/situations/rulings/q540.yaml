game: hololive
title: Kotori takes nothing off Iroha's Arts when it cannot be reduced
title_ja: 軽減されない「一緒にすてっぷ」には、ダメージを減らす能力が効かない
source: Q540
A:
  center: {card: hBP06-027, as: iroha, under: [hBP06-026, hBP01-048], cheer: [green, green, green]}
B:
  center: {card: blank, as: target, attached: [hBP01-121]}
do:
  - {arts: 一緒にすてっぷ}
expect:
  always: {target: {damage: 160}}
