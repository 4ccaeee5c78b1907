game: hololive
title: Kobo's SP oshi skill may send every cheer to one holomem
title_ja: 「雨乞い」のエールはすべて1人に送ってもよい
source: Q42
A:
  oshi: hBP01-008
  holo_power: 3
  archive: [blue, blue, blue]
  center: {card: hBP01-082, as: kobo}
  back: [{card: hBP01-024, as: zeta}]
do:
  - {skill: 雨乞い, pick: [blue, blue, blue, kobo, kobo, kobo]}
expect:
  always: {kobo: {cheer: [blue, blue, blue]}, zeta: {cheer: []}}
