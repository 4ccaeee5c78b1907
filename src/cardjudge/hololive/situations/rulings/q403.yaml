game: hololive
title: A colourless Spot does not count for Two-tone PC
title_ja: 無色のSpotホロメンは、〈ツートンカラーパソコン〉の条件に数えない
source: Q403
A:
  hand: [hBP04-089]
  center: {card: hBP01-021, as: sora}
  back: [{card: hBP01-096, as: pekora}]
do:
  - {support: hBP04-089}
expect:
  always: {illegal: 1}
