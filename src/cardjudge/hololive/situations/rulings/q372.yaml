game: hololive
title: Koyori's SP skill takes 100 off Suisei's boosted Arts
title_ja: 「助手くん、んーまっ！」で、「輝く彗星」の180ダメージを80にできる
source: Q372
A:
  center: {card: hBP01-081, as: suisei, under: [hBP01-076, hBP01-079], cheer: [blue, blue, blue, blue]}
B:
  oshi: hBP04-001
  holo_power: 2
  center: {card: hBP04-010, as: koyori, attached: [hBP04-105]}
do:
  - {arts: 輝く彗星, use: [輝く彗星, 助手くん、んーまっ！]}
expect:
  always: {koyori: {damage: 80}}
