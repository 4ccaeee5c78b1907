game: hololive
title: The red and blue FUWAMOCO gives the blue Moona her +50
title_ja: 赤と青の〈FUWAMOCO〉がいれば、「Shining Moon」は+50される
source: Q390
A:
  center: {card: hBP04-049, as: moona, cheer: [blue, blue, blue]}
  back: [{card: hBP03-050, as: fuwamoco}]
do:
  - {arts: Shining Moon}
expect:
  always: {B.center: {damage: 130}}
