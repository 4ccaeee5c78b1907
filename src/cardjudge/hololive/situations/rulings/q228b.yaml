game: hololive
title: With only 40 to spare, Kanata takes just the Buzz holomem's two lives
title_ja: オーバーが40なら、減るライフはBuzzの2だけ
source: Q228
A:
  center: {card: hBP01-014, as: kanata, cheer: [white, white, white]}
B:
  center: {card: hSD01-006, as: sora, hp_left: 60}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: ♰漆黒の翼♰}
expect:
  always: {B: {life: 3}}
