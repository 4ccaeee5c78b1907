game: hololive
title: Ririka's on-down SP skill comes before the attacker's Shooting Star
title_ja: 「かわいい！ ポジティブ！ ジーニアス！」は、「シューティングスター」より先に使う
source: Q374
# The Arts deals 60, and 50 more to a red holomem.
A:
  oshi: hBP01-007
  holo_power: 2
  center: {card: hBP01-081, as: suisei, cheer: [blue, blue, blue, blue]}
B:
  oshi: hBP04-003
  holo_power: 1
  deck: [hBP04-034, hBP04-091, 10]
  center: {card: hBP04-037, as: ririka, hp_left: 60}
  back: [{card: blank, as: heir}]
do:
  - {arts: 輝く彗星, use: [かわいい！ ポジティブ！ ジーニアス！, シューティングスター], decline: [輝く彗星, ほうき星]}
expect:
  always:
    heir: {damage: 110}
    order:
      - {kind: ability, ability: かわいい！ ポジティブ！ ジーニアス！}
      - {kind: down}
      - {kind: life}
      - {kind: ability, ability: シューティングスター}
