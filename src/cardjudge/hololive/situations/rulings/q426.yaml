game: hololive
title: Kanata's 40 does not repeat when it downs another 2nd
title_ja: 「きみの背中に追いつけるように」の特殊ダメージでダウンさせても、効果は繰り返さない
source: Q426
A:
  center: {card: hSD08-004, as: kanata, cheer: [white, white, white]}
B:
  center: {card: blank, as: front, hp: 120}
  back: [{card: hBP01-014, as: weak, hp_left: 40}, {card: hBP01-014, as: sturdy}]
do:
  - {arts: きみの背中に追いつけるように, pick: [weak, sturdy]}
expect:
  always: {weak: {zone: archive}, sturdy: {damage: 0}, B: {life: 3}}
