game: hololive
title: Raden's Gift resolves before that of the Suisei she downs
title_ja: ターンプレイヤーの「薄明」を、「明日への歌」より先に解決する
source: Q626
A:
  center: {card: hSD15-008, as: raden, cheer: [green, green], damage: 50}
B:
  center: {card: hSD17-008, as: suisei, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: きのこ狩り}
expect:
  always:
    order:
      - {kind: ability, card: hSD15-008}
      - {kind: ability, card: hSD17-008}
      - {kind: down}
