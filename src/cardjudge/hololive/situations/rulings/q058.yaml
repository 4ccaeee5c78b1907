game: hololive
title: IRyS's +30 raises Arts damage, but not special damage
title_ja: 「ステージを希望で包もう！」の+30は特殊ダメージには乗らない
source: Q58
A:
  hand: [hBP01-030]
  center: {card: hBP01-072, as: bae, cheer: [red]}
  back: [{card: hBP01-028, as: irys}]
B:
  center: {card: blank, as: target}
  collab: {card: blank, as: partner}
do:
  - {bloom: hBP01-030, onto: irys}
  - {arts: WAZZUP!!, target: target, use: [WAZZUP!!], dice: [1]}
expect:
  always: {target: {damage: 50}, partner: {damage: 20}}
