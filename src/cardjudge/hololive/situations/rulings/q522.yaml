game: hololive
title: Ayame's Gift stops Arts damage but not special damage in an Arts' text
title_ja: 「余、なんも聞いとらんかった。」は、アーツのテキストによる特殊ダメージは防がない
source: Q522
A:
  center: {card: hBP07-039, as: haato, cheer: [red, red]}
B:
  center: {card: hBP06-039, as: ayame}
  collab: blank
do:
  - {arts: 俺の名は〝ちゃまお〟漢の中の漢だ！}
expect:
  always: {ayame: {damage: 20}}
