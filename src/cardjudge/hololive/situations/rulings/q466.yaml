game: hololive
title: Fubuki's café cannot put a second mascot on her
title_ja: 「フブキカフェにようこそ」で、マスコットが付いているホロメンに2枚目は付けられない
source: Q466
A:
  archive: [hBP02-090]
  center: {card: hBP05-070, as: fubuki, cheer: [yellow, yellow], attached: [hBP02-089]}
  back: [{card: hSD01-003, as: sora}]
do:
  - {arts: フブキカフェにようこそ, use: [フブキカフェにようこそ]}
expect:
  always: {fubuki: {attached: [hBP02-089]}, sora: {attached: [hBP02-090]}}
