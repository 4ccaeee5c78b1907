game: hololive
title: So, That Makes You My Enemy cannot be played against an empty center
title_ja: 相手のセンターがいなければ、イベント「じゃあ敵だね」は使えない
source: Q202
A:
  hand: [hBP01-108]
B:
  center: null
  back: [{card: hSD01-008, as: azki}]
do:
  - {support: hBP01-108}
expect:
  always: {illegal: 1}
