game: hololive
title: Two Mikos downed together find three MiOreHaji, not four
title_ja: 2人のみこが同時にダウンすると、「今のはちょっとね、練習で…」で加えられるのは3枚まで
source: Q452
A:
  center: {card: hBP04-037, as: ririka, cheer: [red, red, red]}
B:
  deck: [hBP05-079, hBP05-079, hBP05-079, hBP05-079, 10]
  center: {card: hBP05-035, as: front, hp_left: 50}
  collab: {card: hBP05-035, as: partner, hp_left: 80}
  back: [blank]
do:
  - {arts: お？　喧嘩する？, target: partner, use: [今のはちょっとね、練習で…]}
expect:
  always: {B: {hand: [hBP05-079, hBP05-079, hBP05-079], life: 3}}
