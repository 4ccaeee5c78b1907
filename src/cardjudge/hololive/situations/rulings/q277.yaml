game: hololive
title: Okanyan cannot stand in for a cheer that Fubuzilla archives
title_ja: 〈おかにゃん〉は、〈フブラ〉でアーカイブするエールのかわりにできない
source: Q277
A:
  center: {card: hBP02-008, as: fubuki, attached: [hBP02-092]}
  back: [{card: hSD03-008, as: okayu, cheer: [blue], attached: [hSD03-013]}]
do:
  - {activate: hBP02-092, by: fubuki}
expect:
  always: {illegal: 1}
