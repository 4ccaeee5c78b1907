game: hololive
title: Fubuki's Alligator resolves before the Gift of the Miko she downs
title_ja: ターンプレイヤーの〈ありよりのアリゲーター〉を、「みこの膝にごろーんってして」より先に解決する
source: Q633
A:
  center: {card: hBP02-008, as: fubuki, cheer: [white], attached: [hSD14-011]}
B:
  center: {card: hSD16-007, as: miko, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: こんこんきーつね！}
expect:
  always:
    order:
      - {kind: ability, card: hSD14-011}
      - {kind: ability, card: hSD16-007}
      - {kind: down}
