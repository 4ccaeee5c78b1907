game: hololive
title: Suisei's Non-Limit Boost checks her colours only once
title_ja: 「Non-Limit Boost」で2色目が付いても、2枚目は送れない
source: Q454
A:
  archive: [blue, blue, blue]
  center: {card: hBP05-037, as: suisei, cheer: [red]}
do:
  - {arts: Non-Limit Boost, use: [Non-Limit Boost]}
expect:
  always: {suisei: {cheer: [red, blue]}}
