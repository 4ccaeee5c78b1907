game: hololive
title: A two-colour holomem does not count for Two-tone PC
title_ja: 2色のホロメンは、〈ツートンカラーパソコン〉の条件に数えない
source: Q402
A:
  hand: [hBP04-089]
  center: {card: hBP01-021, as: sora}
  back: [{card: hSD01-013, as: soraz}]
do:
  - {support: hBP04-089}
expect:
  always: {illegal: 1}
