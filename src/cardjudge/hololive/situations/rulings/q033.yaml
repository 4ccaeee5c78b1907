game: hololive
title: Hawk Eye does not keep a downed center out of the archive
title_ja: 「ホークアイ」中でも、ダウンしたセンターはアーカイブされる
source: Q33
A:
  oshi: hBP01-005
  holo_power: 2
B:
  cheer_deck: 0
  center: {card: hBP01-034, as: aki, cheer: [green], attached: [hBP01-114], hp_left: 10}
  back: [{card: hSD01-008, as: azki}]
do:
  - {skill: ホークアイ}
  - {go_to: main}
  - {arts: あらあら}
expect:
  always: {aki: {zone: archive}, B: {life: 4}}
