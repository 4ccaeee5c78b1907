game: hololive
title: With two cheers in the archive, WHAT'S UP can give one each to the center and the collab
title_ja: アーカイブのエールが2枚なら、「WHAT'S UP」でセンターとコラボに1枚ずつ送れる
source: Q490
A:
  hand: [hSD10-011]
  archive: [green, green]
  center: {card: hSD10-002, as: chihaya}
  collab: {card: hSD10-007, as: vivi}
do:
  - {support: hSD10-011, pick: [chihaya, vivi]}
expect:
  always: {chihaya: {cheer: 1}, vivi: {cheer: 1}}
