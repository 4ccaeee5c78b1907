game: hololive
title: Raden's Gift resolves before that of the Miko she downs
title_ja: ターンプレイヤーの「薄明」を、「みこの膝にごろーんってして」より先に解決する
source: Q625
A:
  center: {card: hSD15-008, as: raden, cheer: [green, green], damage: 50}
B:
  center: {card: hSD16-007, as: miko, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: きのこ狩り}
expect:
  always:
    order:
      - {kind: ability, card: hSD15-008}
      - {kind: ability, card: hSD16-007}
      - {kind: down}
