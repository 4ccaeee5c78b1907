game: hololive
title: On the next turn, Hawk Eye forbids the baton pass
title_ja: 「ホークアイ」の次の相手のターンにはバトンタッチできない
source: Q37
A:
  oshi: hBP01-005
  holo_power: 2
B:
  cheer_deck: 0
  center: {card: hSD01-003, as: sora, cheer: [white]}
  back: [{card: hSD01-008, as: azki}]
do:
  - {skill: ホークアイ}
  - {go_to: main}
  - {baton_pass: azki}
expect:
  always: {illegal: 3}
