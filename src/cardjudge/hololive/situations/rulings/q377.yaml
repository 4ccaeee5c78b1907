game: hololive
title: Lamy's SP skill draws 2 for each holomem that she downs
title_ja: 「ぶーん、バリバリバリバリ」は、ダウンさせるたびに2枚引く
source: Q377
A:
  oshi: hBP04-004
  holo_power: 3
  hand: [hBP04-047]
  back: [{card: hBP04-043, as: lamy, cheer: [blue, blue], attached: [hBP04-106]}]
B:
  center: {card: blank, as: front, hp: 50}
  back: [{card: blank, as: rear, hp: 120}, {card: blank, as: heir}]
do:
  - {skill: ぶーん、バリバリバリバリ}
  - {bloom: hBP04-047, onto: lamy}
  - {collab: lamy, pick: [rear]}
  - {arts: 雪が煌く花束, by: lamy}
expect:
  always: {A: {hand: 4}, rear: {zone: archive}, front: {zone: archive}, B: {life: 4}}
