game: hololive
title: Special damage from the text of an Arts can down a holomem by itself
title_ja: アーツのテキストの特殊ダメージだけでもホロメンはダウンする
source: Q192
A:
  center: {card: hBP01-066, as: kiara, under: [hBP01-062], cheer: [red, red]}
B:
  center: {card: blank, as: target}
  collab: {card: hSD01-003, as: sora, hp_left: 30}
do:
  - {arts: 跪きなさい。, target: target, use: [跪きなさい。]}
expect:
  always: {sora: {zone: archive}, target: {damage: 40}, B: {life: 4}}
