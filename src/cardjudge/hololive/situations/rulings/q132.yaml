game: hololive
title: The cheer of the cheer step must go to a holomem
title_ja: エールステップのエールは必ずホロメンに送る
source: Q132
B:
  cheer_deck: [red, 5]
  center: {card: hSD01-003, as: sora}
do:
  - {go_to: main}
expect:
  always: {sora: {cheer: [red]}, B: {archive: []}}
