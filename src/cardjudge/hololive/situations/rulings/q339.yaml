game: hololive
title: Kanade's gift waits until the opponent has finished with Arts
title_ja: 「なんちゅーこった」は、相手がアーツを使い終えてから働く
source: Q339
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
  collab: {card: hSD01-008, as: azki, cheer: [green]}
B:
  life: [red, 4]
  cheer_deck: [blue, 5]
  center: {card: hBP03-083, as: kanade}
  collab: {card: blank, as: victim, hp: 30, cheer: [yellow]}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, target: victim}
  - {arts: がんばれてえらい！, by: azki}
  - {go_to: main, use: [なんちゅーこった]}
expect:
  always:
    kanade: {cheer: [red, yellow, blue]}
    order:
      - {kind: life}
      - {kind: arts, card: hSD01-008}
      - {kind: standby, ability: なんちゅーこった}
      - {kind: ability, ability: なんちゅーこった}
