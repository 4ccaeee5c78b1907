game: hololive
title: Watame's oshi skill can be used with no fan in the deck
title_ja: デッキにファンがなくても、「Member sheep いらっしゃい！」は使える
source: Q306
A:
  oshi: hBP03-007
  holo_power: 2
do:
  - {skill: Member sheep いらっしゃい！}
expect:
  always: {A: {holo_power: 0, hand: [], deck: 20}}
