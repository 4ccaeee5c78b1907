game: hololive
title: A downed Raden passes on a cheer, then is archived, then costs a life
title_ja: 「体力作り頑張るぞー！！！！！」で付け替えてから、アーカイブ、ライフの順に処理する
source: Q622
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hSD15-005, as: raden, cheer: [green], hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [体力作り頑張るぞー！！！！！]}
expect:
  always:
    next: {cheer: [green, blank]}
    order:
      - {kind: ability, card: hSD15-005}
      - {kind: down}
      - {kind: life}
