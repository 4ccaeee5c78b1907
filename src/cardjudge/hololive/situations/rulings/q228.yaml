game: hololive
title: Kanata's overkill on a Buzz holomem takes three lives
title_ja: 「♰漆黒の翼♰」で50以上オーバーしてBuzzをダウンさせると、ライフは3減る
source: Q228
A:
  center: {card: hBP01-014, as: kanata, cheer: [white, white, white]}
B:
  center: {card: hSD01-006, as: sora, hp_left: 50}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: ♰漆黒の翼♰}
expect:
  always: {B: {life: 2}}
