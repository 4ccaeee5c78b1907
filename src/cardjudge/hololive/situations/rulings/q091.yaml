game: hololive
title: Suisei's Shining Comet counts only the cards beneath her
title_ja: 「輝く彗星」は下に重なっているホロメンだけを数える
source: Q91
A:
  center: {card: hBP01-081, as: suisei, under: [hBP01-078, hBP01-076], cheer: [blue, blue, blue, blue]}
do:
  - {arts: 輝く彗星, use: [輝く彗星]}
expect:
  always: {B.center: {damage: 180}, suisei: {cheer: [blue, blue]}}
