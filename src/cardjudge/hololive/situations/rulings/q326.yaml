game: hololive
title: Korone counts lost life from the life printed on her oshi
title_ja: 「ぶるぁあああああ!!!!!!!!!!!!!!」の初期ライフは、推しホロメンに書かれたライフの値
source: Q326
# This oshi starts with 6 life.
A:
  oshi: hSD01-002
  life: 3
  center: {card: hBP03-064, as: korone, cheer: [yellow, yellow]}
do:
  - {arts: ぶるぁあああああ!!!!!!!!!!!!!!}
expect:
  always: {B.center: {damage: 70}}
