game: hololive
title: Pekora's +40 counts a die rolled for another Pekora
title_ja: 「カードするぺこ」は、別のぺこらの能力で振ったサイコロでも+40される
source: Q313
A:
  center: {card: hBP03-023, as: pekora, cheer: [green, green, green]}
  back: [{card: hBP01-096, as: roller}]
do:
  - {collab: roller, use: [それは「冒険」], dice: [1]}
  - {arts: カードするぺこ}
expect:
  always: {B.center: {damage: 120}}
