game: hololive
title: Zain pays for Polka's Arts as a red cheer
title_ja: 座員はアーツを使う時だけ赤エールとして扱う
source: Q114
A:
  center: {card: hBP01-069, as: polka, attached: [hBP01-126]}
do:
  - {arts: おはぽる}
expect:
  always: {B.center: {damage: 20}, polka: {cheer: [], attached: [hBP01-126]}}
