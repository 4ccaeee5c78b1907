game: hololive
title: Fans that Kaela cannot have do not count towards the +100 of Zeta's SP oshi skill
title_ja: 付けられないファンは、「不可能なんてないんだから！」の3枚に数えない
source: Q580
A:
  oshi: hBP07-002
  holo_power: 2
  archive: [hBP07-108, hBP07-108, hBP07-108]
  center: {card: hBP04-039, as: kaela, cheer: [red]}
do:
  - {skill: sp}
  - {arts: おはエラ}
expect:
  always: {kaela: {attached: []}, B.center: {damage: 20}}
