game: hololive
title: Aki's Bloom effect cannot exchange a Stone Axe for her Axe
title_ja: 「ブレーメンの音楽祭」で、〈石の斧〉を〈アキ・ローゼンタールの斧〉に取り替えることはできない
source: Q479
A:
  hand: [hBP01-035]
  archive: [hBP05-082]
  center: {card: hBP05-025, as: aki, attached: [hBP01-114]}
  back: [{card: hBP05-025, as: free}]
do:
  - {bloom: hBP01-035, onto: aki, use: [ブレーメンの音楽祭]}
expect:
  always: {aki: {attached: [hBP01-114]}, free: {attached: [hBP05-082]}}
