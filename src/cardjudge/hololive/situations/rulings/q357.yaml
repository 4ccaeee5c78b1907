game: hololive
title: SSRB cannot stand in for a cheer that Fubuzilla archives
title_ja: 〈SSRB〉は、〈フブラ〉でアーカイブするエールのかわりにできない
source: Q357
A:
  center: {card: hBP02-008, as: fubuki, attached: [hBP02-092]}
  back: [{card: hBP03-016, as: botan, cheer: [green], attached: [hBP03-106]}]
do:
  - {activate: hBP02-092, by: fubuki}
expect:
  always: {illegal: 1}
