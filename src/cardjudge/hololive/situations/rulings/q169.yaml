game: hololive
title: Upao answers Arts damage and special damage alike
title_ja: 「ダメージを受けた時」はアーツダメージでも特殊ダメージでも誘発する
source: Q169
A:
  center: {card: hBP01-057, as: lui, cheer: [red]}
B:
  center: {card: hBP01-011, as: target, attached: [hBP01-116]}
  collab: {card: hBP01-011, as: partner, attached: [hBP01-116]}
do:
  - {arts: 漆黒の翼で誘おう, target: target}
expect:
  always: {target: {damage: 20}, partner: {damage: 10}, lui: {damage: 40}}
