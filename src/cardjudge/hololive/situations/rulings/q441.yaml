game: hololive
title: Choco's oshi skill can be used with no food in the deck
title_ja: デッキに#食べ物がなくても、「ちょこまみれになっちゃえっ！」は使える
source: Q441
A:
  oshi: hBP05-005
  holo_power: 1
do:
  - {skill: ちょこまみれになっちゃえっ！}
expect:
  always: {A: {holo_power: 0, hand: [], deck: 20}}
