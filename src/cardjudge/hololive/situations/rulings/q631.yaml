game: hololive
title: Fubuki's Alligator sends its cheer before the downed holomem is archived and costs a life
title_ja: 〈ありよりのアリゲーター〉でエールを送ってから、相手のアーカイブ、ライフの順に処理する
source: Q631
A:
  center: {card: hBP02-008, as: fubuki, cheer: [white], attached: [hSD14-011]}
B:
  center: {card: hSD01-003, as: sora, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: こんこんきーつね！}
expect:
  always:
    fubuki: {cheer: 2}
    next: {cheer: 1}
    order:
      - {kind: ability, card: hSD14-011}
      - {kind: down}
      - {kind: life}
