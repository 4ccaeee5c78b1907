game: hololive
title: Unpaid, Suisei's Shining Comet cannot be aimed at the back
title_ja: 青エールをアーカイブしないなら「輝く彗星」でバックは対象にできない
source: Q205
A:
  center: {card: hBP01-081, as: suisei, under: [hBP01-078, hBP01-076], cheer: [blue, blue, blue, blue]}
B:
  back: [{card: blank, as: target}]
do:
  - {arts: 輝く彗星, target: target, decline: [輝く彗星]}
expect:
  always: {illegal: 1}
