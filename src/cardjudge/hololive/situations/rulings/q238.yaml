game: hololive
title: Calliope's SP skill cannot be used in the performance step
title_ja: 「死神ラップ」はパフォーマンスステップには使えない
source: Q238
A:
  oshi: hBP02-007
  holo_power: 2
  center: {card: hBP02-056, as: calliope, cheer: [purple]}
do:
  - {arts: "\"Cash-Money\""}
  - {skill: 死神ラップ}
expect:
  always: {illegal: 2, A: {holo_power: 2}, B.center: {damage: 50}}
