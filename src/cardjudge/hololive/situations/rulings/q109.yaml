game: hololive
title: Friend raises Arts damage, but not special damage
title_ja: フレンドの+10は特殊ダメージには乗らない
source: Q109
A:
  center: {card: hBP01-057, as: lui, cheer: [red], attached: [hBP01-117]}
B:
  center: {card: blank, as: target}
  collab: {card: blank, as: partner}
do:
  - {arts: 漆黒の翼で誘おう, target: target}
expect:
  always: {target: {damage: 30}, partner: {damage: 10}}
