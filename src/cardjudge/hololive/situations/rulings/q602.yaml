game: hololive
title: AZKi's collab effect counts one SorAZ once
title_ja: 「共に歩んできた軌跡」は、〈SorAZ〉1人を2人分に数えない
source: Q602
A:
  center: {card: hSD01-013, as: soraz}
  back: [{card: hBP07-068, as: azki, cheer: [purple, purple]}]
do:
  - {collab: azki}
  - {arts: ホワイトデーのお返し、待ってるね, by: azki}
expect:
  always: {B.center: {damage: 140}}
