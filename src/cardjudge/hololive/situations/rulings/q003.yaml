game: hololive
title: Sora's collab bonus raises Arts damage, but not special damage
title_ja: 「レッツダンス！」の+20は特殊ダメージには乗らない
source: Q3
A:
  center: {card: hBP01-057, as: lui, cheer: [red]}
  back: [{card: hSD01-004, as: sora}]
B:
  center: {card: blank, as: target}
  collab: {card: blank, as: partner}
do:
  - {collab: sora}
  - {arts: 漆黒の翼で誘おう, target: target}
expect:
  always: {target: {damage: 40}, partner: {damage: 10}}
