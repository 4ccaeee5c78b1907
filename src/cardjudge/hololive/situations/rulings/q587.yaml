game: hololive
title: Haato's stage skill and Gift resolve in either order when a Haato returns to the deck
title_ja: 「はあちゃまなう」と「血ゃ舞ってる奴いる！？」は、好きな順で解決できる
source: Q587
A:
  oshi: hBP07-004
  archive: [red]
  center: {card: hBP07-039, as: haato}
  back: [{card: hBP07-040, as: chef}, {card: hBP03-031, as: junior}]
do:
  - {collab: chef, use: [Haachama ♥ Restaurant, 血ゃ舞ってる奴いる！？]}
expect:
  always: {haato: {cheer: [red]}, A: {hand: 2}}
  possible:
    - {order: [{kind: ability, card: hBP07-004}, {kind: ability, card: hBP07-039}]}
    - {order: [{kind: ability, card: hBP07-039}, {kind: ability, card: hBP07-004}]}
