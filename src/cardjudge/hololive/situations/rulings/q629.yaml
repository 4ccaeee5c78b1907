game: hololive
title: A downed Suisei draws, then is archived, then costs a life
title_ja: 「明日への歌」を解決してから、アーカイブ、ライフの順に処理する
source: Q629
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hSD17-008, as: suisei, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always:
    B: {hand: 1, life: 4}
    next: {cheer: 1}
    order:
      - {kind: ability, card: hSD17-008}
      - {kind: down}
      - {kind: life}
