game: hololive
title: Fubuki's Alligator resolves before the Gift of the Calliope she downs
title_ja: ターンプレイヤーの〈ありよりのアリゲーター〉を、「ちょっとした特別なプレゼント」より先に解決する
source: Q635
A:
  center: {card: hBP02-008, as: fubuki, cheer: [white], attached: [hSD14-011]}
B:
  center: {card: hSD18-007, as: calliope, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: こんこんきーつね！}
expect:
  always:
    order:
      - {kind: ability, card: hSD14-011}
      - {kind: ability, card: hSD18-007}
      - {kind: down}
