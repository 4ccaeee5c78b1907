game: hololive
title: Korone's gift resolves before she is archived and before the life card
title_ja: 「わんだふぉ～♡」は、ダウン処理の残りやライフより先に解決する
source: Q329
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  cheer_deck: [yellow, 5]
  life: [red, 4]
  center: {card: hBP03-066, as: korone, hp_left: 30}
  back: [{card: hBP03-061, as: heir}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, pick: [heir]}
expect:
  always:
    heir: {cheer: [yellow, red]}
    order: [{kind: ability, ability: わんだふぉ～♡}, {kind: down}, {kind: life}]
