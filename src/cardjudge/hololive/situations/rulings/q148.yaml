game: hololive
title: An Arts aimed at a missing collab holomem still deals its Arts damage
title_ja: 相手のコラボがいなくても、コラボへの効果を飛ばしてアーツダメージを与える
source: Q148
A:
  center: {card: hBP01-072, as: bae, cheer: [red]}
do:
  - {arts: WAZZUP!!, use: [WAZZUP!!], dice: [1]}
expect:
  always: {B.center: {damage: 20}}
