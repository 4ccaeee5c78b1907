game: hololive
title: FUWAMOCO can receive the cheer meant for Mococo
title_ja: 「モコちゃん！」のエールは〈FUWAMOCO〉にも送れる
source: Q302
A:
  oshi: hBP03-004
  holo_power: 3
  cheer_deck: [red, 5]
  center: {card: hBP03-050, as: fuwamoco}
do:
  - {skill: モコちゃん！}
expect:
  always: {fuwamoco: {cheer: [red]}}
