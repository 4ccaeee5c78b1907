game: hololive
title: Aki's collab effect cannot exchange a tool for the Stone Axe
title_ja: 「トワイライトリゾート」で、すでに付いているツールを〈石の斧〉に取り替えることはできない
source: Q447
A:
  archive: [hBP01-114]
  center: {card: hBP05-025, as: free}
  back: [{card: hBP05-026, as: aki, attached: [hBP02-086]}]
do:
  - {collab: aki, use: [トワイライトリゾート]}
expect:
  always: {aki: {attached: [hBP02-086]}, free: {attached: [hBP01-114]}}
