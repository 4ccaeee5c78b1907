game: hololive
title: Suisei's Microphone raises Arts damage, but not special damage
title_ja: 星街すいせいのマイクの+10は特殊ダメージには乗らない
source: Q110
A:
  center: {card: hBP01-076, as: suisei, cheer: [blue], attached: [hBP01-115]}
B:
  back: [{card: hSD01-003, as: sora}]
do:
  - {arts: スターの原石}
expect:
  always: {B.center: {damage: 30}, sora: {damage: 10}}
