game: hololive
title: Only the center passes the baton, never the collab holomem
title_ja: バトンタッチできるのはセンターだけで、コラボホロメンはできない
source: Q145
A:
  center: null
  collab: {card: hSD01-007, as: irys, cheer: [white]}
  back: [{card: hSD01-008, as: azki}]
do:
  - {baton_pass: azki}
expect:
  always: {illegal: 1}
