game: hololive
title: Against Iroha's Bodyguard, Kanata's center-only Arts has no target and does nothing
title_ja: 「用心棒」がいると「こんかなた～」は対象を選べず、使ったことにならない
source: Q44
A:
  center: {card: hBP01-009, as: kanata, cheer: [white], attached: [hBP01-114]}
B:
  center: {card: hSD01-003, as: sora}
  collab: {card: hBP01-050, as: iroha}
do:
  - {arts: こんかなた～}
expect:
  always: {sora: {damage: 0}, iroha: {damage: 0}, kanata: {damage: 0}}
