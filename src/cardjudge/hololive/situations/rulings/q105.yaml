game: hololive
title: The Stone Axe raises Arts damage, but not special damage
title_ja: 石の斧の+20は特殊ダメージには乗らない
source: Q105
A:
  center: {card: hBP01-057, as: lui, cheer: [red], attached: [hBP01-114]}
B:
  center: {card: blank, as: target}
  collab: {card: blank, as: partner}
do:
  - {arts: 漆黒の翼で誘おう, target: target}
expect:
  always: {target: {damage: 40}, partner: {damage: 10}}
