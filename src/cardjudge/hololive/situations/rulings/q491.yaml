game: hololive
title: WHAT'S UP cannot give all three cheers to one holomem
title_ja: 「WHAT'S UP」のエール3枚を1人にまとめて送ることはできない
source: Q491
A:
  hand: [hSD10-011]
  archive: [green, green, green]
  center: {card: hSD10-002, as: chihaya}
  collab: {card: hSD10-007, as: vivi}
do:
  - {support: hSD10-011}
expect:
  possible: [{chihaya: {cheer: 2}, vivi: {cheer: 1}}, {chihaya: {cheer: 1}, vivi: {cheer: 2}}]
  never: [{chihaya: {cheer: 3}}, {vivi: {cheer: 3}}]
