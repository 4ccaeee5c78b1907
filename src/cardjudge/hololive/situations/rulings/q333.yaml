game: hololive
title: Watame's six cheer include those that pay for the Arts
title_ja: 「わためぇ Night Fever!!」の「6枚以上」は、アーツに必要なエールも含めて数える
source: Q333
A:
  center: {card: hBP03-072, as: watame, cheer: [yellow, yellow, yellow, yellow, yellow, yellow]}
do:
  - {arts: わためぇ Night Fever!!}
expect:
  always: {B.center: {damage: 180}}
