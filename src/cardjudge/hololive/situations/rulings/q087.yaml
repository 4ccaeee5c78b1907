game: hololive
title: With one card beneath her, Kiara can pay for her special damage only once
title_ja: 下に1枚しかなければ「跪きなさい。」の効果は1回しか使えない
source: Q87
A:
  cheer_deck: 0
  center: {card: hBP01-066, as: kiara, under: [hBP01-062], cheer: [red, red]}
B:
  cheer_deck: 0
  center: {card: blank, as: target}
  collab: {card: blank, as: partner}
do:
  - {arts: 跪きなさい。, target: target, use: [跪きなさい。]}
  - {go_to: main}
  - {go_to: main}
  - {arts: 跪きなさい。, target: target, use: [跪きなさい。]}
expect:
  always:
    kiara: {card: hBP01-066, under: []}
    A: {archive: [hBP01-062]}
    target: {damage: 80}
    partner: {damage: 40}
