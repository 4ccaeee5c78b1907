game: hololive
title: A downed Calliope archives from the deck, then is archived, then costs a life
title_ja: 「ちょっとした特別なプレゼント」を解決してから、アーカイブ、ライフの順に処理する
source: Q630
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hSD18-007, as: calliope, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always:
    B: {deck: 19, life: 4}
    next: {cheer: 1}
    order:
      - {kind: ability, card: hSD18-007}
      - {kind: down}
      - {kind: life}
