game: hololive
title: Lui's Arts can be used when the opponent has no collab holomem
title_ja: 相手のコラボがいなくても「漆黒の翼で誘おう」は使える
source: Q81
A:
  center: {card: hBP01-057, as: lui, cheer: [red]}
do:
  - {arts: 漆黒の翼で誘おう}
expect:
  always: {B.center: {damage: 20}}
