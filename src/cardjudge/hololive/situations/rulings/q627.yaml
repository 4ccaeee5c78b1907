game: hololive
title: Raden's Gift resolves before that of the Calliope she downs
title_ja: ターンプレイヤーの「薄明」を、「ちょっとした特別なプレゼント」より先に解決する
source: Q627
A:
  center: {card: hSD15-008, as: raden, cheer: [green, green], damage: 50}
B:
  center: {card: hSD18-007, as: calliope, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: きのこ狩り}
expect:
  always:
    order:
      - {kind: ability, card: hSD15-008}
      - {kind: ability, card: hSD18-007}
      - {kind: down}
