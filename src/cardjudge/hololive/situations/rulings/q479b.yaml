game: hololive
title: Aki's collab effect cannot exchange a Stone Axe for her Axe
title_ja: 「トワイライトリゾート」で、〈石の斧〉を〈アキ・ローゼンタールの斧〉に取り替えることはできない
source: Q479
A:
  archive: [hBP05-082]
  back: [{card: hBP05-026, as: aki, attached: [hBP01-114]}]
do:
  - {collab: aki, use: [トワイライトリゾート]}
expect:
  always: {aki: {attached: [hBP01-114]}, A: {archive: [hBP05-082]}}
