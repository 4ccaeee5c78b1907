game: hololive
title: Zeta's SP oshi skill cannot give her own fan to Kaela
title_ja: 「不可能なんてないんだから！」でも、〈Zecretary〉は〈カエラ・コヴァルスキア〉に付けられない
source: Q580
A:
  oshi: hBP07-002
  holo_power: 2
  archive: [hBP07-108]
  center: {card: hBP04-039, as: kaela}
  back: [{card: hBP01-024, as: zeta}]
do:
  - {skill: sp}
expect:
  possible: [{zeta: {attached: [hBP07-108]}}]
  never: [{kaela: {attached: [hBP07-108]}}]
