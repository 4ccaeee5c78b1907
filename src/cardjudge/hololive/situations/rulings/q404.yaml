game: hololive
title: Two-tone PC can find two-colour holomem
title_ja: 〈ツートンカラーパソコン〉で、2色の1stホロメンを手札に加えられる
source: Q404
A:
  hand: [hBP04-089]
  deck: [hSD01-013, hBP03-050, 10]
  center: {card: hBP01-021, as: sora}
  back: [{card: hBP03-040, as: fuwawa}]
do:
  - {support: hBP04-089, use: [hBP04-089]}
expect:
  always: {A: {hand: [hSD01-013, hBP03-050]}}
