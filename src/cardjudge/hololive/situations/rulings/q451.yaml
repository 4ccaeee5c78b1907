game: hololive
title: Two Mikos each find a MiOreHaji when one of them is downed
title_ja: 2人のみこの片方がダウンすると、「今のはちょっとね、練習で…」はそれぞれ使える
source: Q451
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  deck: [hBP05-079, hBP05-079, hBP05-079, hBP05-079, 10]
  center: {card: hBP05-035, as: front, hp_left: 30}
  collab: {card: hBP05-035, as: partner}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [今のはちょっとね、練習で…]}
expect:
  always: {B: {hand: [hBP05-079, hBP05-079]}}
