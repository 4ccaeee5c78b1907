game: hololive
title: Gigi's collab effect reaches a hurt back holomem when the opponent has nobody in front
title_ja: 相手のセンターとコラボがいなくても、「執念のチェイサー」でバックを対象にできる
source: Q605
A:
  back: [{card: hBP07-086, as: gigi, cheer: [yellow, yellow, yellow]}]
B:
  center: null
  back: [{card: hSD01-006, as: sora, damage: 10}]
do:
  - {collab: gigi}
  - {arts: 追撃のライオット, by: gigi, target: sora}
expect:
  always: {sora: {damage: 200}}
