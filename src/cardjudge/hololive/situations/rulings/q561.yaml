game: hololive
title: Shiori's Arts can aim at the back when the opponent has nobody in front
title_ja: 相手のセンターとコラボがいなくても、「不穏な忠告」はバックを対象にできる
source: Q561
A:
  center: {card: hSD12-004, as: shiori, cheer: [blue]}
B:
  center: null
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: 不穏な忠告, target: azki}
expect:
  always: {azki: {damage: 20}}
