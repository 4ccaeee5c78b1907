game: hololive
title: The Arts damage lands before the Stone Axe downs its holder
title_ja: 石の斧でダウンする前に、アーツダメージは与えられる
source: Q63
A:
  center: {card: hBP01-034, as: aki, cheer: [green], attached: [hBP01-114], hp_left: 10}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: あらあら}
expect:
  always:
    B.center: {damage: 50}
    order:
      - {kind: damage, target: B.center, amount: 50}
      - {kind: damage, target: aki, amount: 10}
      - {kind: down, target: aki}
