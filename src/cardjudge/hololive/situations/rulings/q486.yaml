game: hololive
title: Chihaya's 140 against 80 HP left is 60 over, and sends two cheers
title_ja: 残りHP80に140ダメージなら60オーバーで、エールを2枚送る
source: Q486
A:
  center: {card: hSD10-006, as: chihaya, cheer: [green, green, green]}
  back: [{card: hSD10-007, as: vivi}]
B:
  center: {card: blank, as: target, hp_left: 80}
  back: [blank]
do:
  - {arts: アクセラビートブレイズ}
expect:
  always: {vivi: {cheer: 2}, target: {zone: archive}}
