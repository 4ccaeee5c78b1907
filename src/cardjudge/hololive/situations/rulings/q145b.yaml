game: hololive
title: The collab holomem cannot take the baton either
title_ja: コラボホロメンをバトンタッチの交代先にもできない
source: Q145
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
  collab: {card: hSD01-007, as: irys, cheer: [white]}
do:
  - {baton_pass: irys}
expect:
  always: {illegal: 1}
