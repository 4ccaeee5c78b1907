game: hololive
title: Fuwawa's Arts can move a cheer to FUWAMOCO
title_ja: 「一緒に食べる？」のエールは〈FUWAMOCO〉にも付け替えられる
source: Q322
A:
  oshi: hBP03-004
  center: {card: hBP03-043, as: fuwawa, cheer: [blue, blue, red]}
  back: [{card: hBP03-050, as: fuwamoco}]
do:
  - {arts: 一緒に食べる？, use: [一緒に食べる？], pick: [red]}
expect:
  always: {fuwamoco: {cheer: [red]}, B.center: {damage: 150}}
