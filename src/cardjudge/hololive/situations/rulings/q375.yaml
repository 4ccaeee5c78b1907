game: hololive
title: Lamy draws 2 before the downed Korone's gift, and life comes last
title_ja: 「ぶーん、バリバリバリバリ」のドロー、「わんだふぉ～♡」、ライフの順に処理する
source: Q375
A:
  oshi: hBP04-004
  holo_power: 3
  center: {card: hBP04-045, as: lamy, cheer: [blue]}
B:
  center: {card: hBP03-066, as: korone, hp_left: 30}
  back: [{card: hBP03-061, as: heir}]
do:
  - {skill: ぶーん、バリバリバリバリ}
  - {arts: おつらみ, pick: [heir]}
expect:
  always:
    A: {hand: 2}
    order:
      - {kind: damage}
      - {kind: ability, ability: ぶーん、バリバリバリバリ}
      - {kind: ability, ability: わんだふぉ～♡}
      - {kind: down}
      - {kind: life}
