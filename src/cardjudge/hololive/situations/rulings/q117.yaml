game: hololive
title: Whoever plays So, That Makes You My Enemy picks the back holomem
title_ja: イベント「じゃあ敵だね」で交代するバックは、使った側が選ぶ
source: Q117
A:
  hand: [hBP01-108]
B:
  center: {card: hSD01-003, as: sora}
  back: [{card: hSD01-008, as: azki}, {card: hSD01-007, as: irys}]
do:
  - {support: hBP01-108, pick: [irys]}
expect:
  always: {B: {center: irys, back: [sora, azki]}}
