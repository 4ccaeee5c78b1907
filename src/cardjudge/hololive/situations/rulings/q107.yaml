game: hololive
title: Ankimo pays for Sora's Arts as a white cheer
title_ja: あん肝はアーツを使う時だけ白エールとして扱う
source: Q107
A:
  center: {card: hSD01-005, as: sora, attached: [hBP01-118]}
do:
  - {arts: ぬんぬんしよう}
expect:
  always: {B.center: {damage: 30}, sora: {cheer: [], attached: [hBP01-118]}}
