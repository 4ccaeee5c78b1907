game: hololive
title: Under Hawk Eye, Kiara can still archive a card from beneath her
title_ja: 「ホークアイ」中でも「跪きなさい。」で重なっているホロメンをアーカイブできる
source: Q38
A:
  oshi: hBP01-005
  holo_power: 2
  center: {card: blank, as: target}
  collab: {card: blank, as: partner}
B:
  cheer_deck: 0
  center: {card: hBP01-066, as: kiara, under: [hBP01-062], cheer: [red, red]}
do:
  - {skill: ホークアイ}
  - {go_to: main}
  - {arts: 跪きなさい。, target: target, use: [跪きなさい。]}
expect:
  always: {kiara: {under: []}, B: {archive: [hBP01-062]}, partner: {damage: 40}, target: {damage: 40}}
