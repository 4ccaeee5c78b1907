game: hololive
title: SorAZ counts as the Tokino Sora that SorAZ Gravity asks for
title_ja: SorAZがいれば「SorAZ グラビティ」でエールを送れる
source: Q10
A:
  cheer_deck: [white, 5]
  center: {card: hSD01-011, as: azki, cheer: [green]}
  back: [{card: hSD01-013, as: soraz}]
do:
  - {arts: SorAZ グラビティ, pick: [soraz]}
expect:
  always: {soraz: {cheer: [white]}, B.center: {damage: 60}}
