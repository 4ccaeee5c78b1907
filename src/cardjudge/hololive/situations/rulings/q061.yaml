game: hololive
title: A holomem downed by its own Stone Axe costs a life
title_ja: 自分の石の斧でダウンしてもライフは減る
source: Q61
A:
  center: {card: hBP01-034, as: aki, cheer: [green], attached: [hBP01-114], hp_left: 10}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: あらあら}
expect:
  always: {aki: {zone: archive}, A: {life: 4}}
