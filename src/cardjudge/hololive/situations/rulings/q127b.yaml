game: hololive
title: The returning collab holomem fills the center, resting, if it is alone
title_ja: コラボから戻ったホロメンしかいなければ、お休みのままセンターになる
source: Q127
B:
  cheer_deck: 0
  center: null
  collab: {card: hSD01-003, as: sora}
do:
  - {go_to: main}
expect:
  always: {sora: {zone: center, resting: true}}
