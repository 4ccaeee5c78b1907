game: hololive
title: Kiara cannot archive her own top card as a stacked holomem
title_ja: 「跪きなさい。」で一番上のカード自身はアーカイブできない
source: Q86
A:
  center: {card: hBP01-066, as: kiara, cheer: [red, red]}
B:
  center: {card: blank, as: target}
  collab: {card: blank, as: partner}
do:
  - {arts: 跪きなさい。, target: target, use: [跪きなさい。]}
expect:
  always: {kiara: {zone: center, card: hBP01-066}, target: {damage: 40}, partner: {damage: 0}}
