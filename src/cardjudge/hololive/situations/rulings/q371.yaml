game: hololive
title: Koyori's -100 covers one damage, and what is left over is lost
title_ja: 「助手くん、んーまっ！」の-100は1回のダメージだけに適用され、余りは持ち越せない
source: Q371
A:
  center: {card: hBP03-056, as: towa, cheer: [purple]}
B:
  oshi: hBP04-001
  holo_power: 4
  center: {card: hBP04-010, as: koyori, attached: [hBP04-105]}
do:
  - {arts: 私を縛る固定概念を壊せ, use: [助手くん、んーまっ！]}
expect:
  always: {koyori: {damage: 30}, B: {holo_power: 2}}
