game: hololive
title: Elizabeth finishes her baton pass before the lost cheers down her
title_ja: バトンタッチでエールが減ってHPが0になっても、交代してからダウン処理を行う
source: Q571
A:
  center: {card: hSD13-007, as: elizabeth, cheer: [red, red, red], hp_left: 10}
  back: [{card: hSD13-008, as: gigi}]
do:
  - {baton_pass: gigi}
expect:
  always: {gigi: {zone: center}, elizabeth: {zone: archive}, A: {life: 4}}
