game: hololive
title: Calliope's gift gives +30 once, even with both the scythe and Death-sensei
title_ja: 鎌と〈Death-sensei〉が両方付いていても、「永遠の休息」は+30
source: Q397
# 50, 10 for the scythe, and 30 for the gift.
A:
  center: {card: hBP04-062, as: calliope, cheer: [purple, purple], attached: [hBP02-088, hBP02-098]}
do:
  - {arts: 最期の一杯}
expect:
  always: {B.center: {damage: 90}}
