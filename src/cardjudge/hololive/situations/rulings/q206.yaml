game: hololive
title: Zain raises the Stone Axe's damage to its holder to 20
title_ja: 座員が付いていると、石の斧で受ける特殊ダメージは20になる
source: Q206
A:
  center: {card: hBP01-068, as: polka, cheer: [red], attached: [hBP01-114, hBP01-126]}
do:
  - {arts: ポルカおるよ！}
expect:
  always: {polka: {damage: 20}}
