game: hololive
title: Both Upao wait until the turn player's abilities and all downs are done
title_ja: 2枚の〈うぱお〉は、ダウン処理とターンプレイヤーの能力がすべて終わってから解決する
source: Q370
A:
  oshi: hBP01-007
  holo_power: 2
  center: {card: hBP01-081, as: suisei, cheer: [blue, blue, blue, blue]}
B:
  center: {card: hBP01-010, as: front, attached: [hBP01-116]}
  back: [{card: hBP01-010, as: rear, attached: [hBP01-116]}, {card: blank, as: heir}]
do:
  - {arts: 輝く彗星, use: [シューティングスター], decline: [輝く彗星, ほうき星], pick: [heir, rear]}
expect:
  always:
    suisei: {damage: 40}
    B: {life: 3}
    order:
      - {kind: down, target: front}
      - {kind: life}
      - {kind: ability, ability: シューティングスター}
      - {kind: down, target: rear}
      - {kind: life}
      - {kind: ability, card: hBP01-116}
      - {kind: ability, card: hBP01-116}
