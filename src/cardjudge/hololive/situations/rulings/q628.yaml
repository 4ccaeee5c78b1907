game: hololive
title: A downed Miko draws, then is archived, then costs a life
title_ja: 「みこの膝にごろーんってして」を解決してから、アーカイブ、ライフの順に処理する
source: Q628
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hSD16-007, as: miko, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always:
    B: {hand: 1, life: 4}
    next: {cheer: 1}
    order:
      - {kind: ability, card: hSD16-007}
      - {kind: down}
      - {kind: life}
