game: hololive
title: A downed Fubuki draws, then is archived, then costs a life
title_ja: 「私は倒れちゃいけないな」で引いてから、アーカイブ、ライフの順に処理する
source: Q621
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hSD14-009, as: fubuki, attached: [hSD14-011], hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always:
    B: {hand: 1, life: 4}
    next: {cheer: 1}
    order:
      - {kind: ability, card: hSD14-009}
      - {kind: down}
      - {kind: life}
