game: hololive
title: So, That Makes You My Enemy cannot be played against an empty back
title_ja: 相手のバックがいなければ、イベント「じゃあ敵だね」は使えない
source: Q202
A:
  hand: [hBP01-108]
B:
  center: {card: hSD01-003, as: sora}
  collab: {card: hSD01-008, as: azki}
do:
  - {support: hBP01-108}
expect:
  always: {illegal: 1}
