game: hololive
title: Flare's three cheer include those that pay for the Arts
title_ja: 「サンライズエール」の「3枚以上」は、アーツに必要なエールも含めて数える
source: Q337
A:
  center: {card: hBP03-079, as: flare, cheer: [yellow, yellow, yellow]}
do:
  - {arts: サンライズエール}
expect:
  always: {B.center: {damage: 80}}
