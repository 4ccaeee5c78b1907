game: hololive
title: There is one baton pass a turn
title_ja: バトンタッチはターンに1回まで
source: Q142
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
  back: [{card: hSD01-008, as: azki, cheer: [green]}]
do:
  - {baton_pass: azki}
  - {baton_pass: sora}
expect:
  always: {illegal: 2, A: {center: azki}}
