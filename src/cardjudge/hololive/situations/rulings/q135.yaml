game: hololive
title: Support cards are unlimited, but only one LIMITED card a turn
title_ja: サポートは何枚でも使えるが、LIMITEDは名前が違ってもターンに1枚
source: Q135
A:
  hand: [hBP01-116, hBP01-114, hSD01-016, hSD01-017]
  center: {card: hSD01-003, as: sora}
do:
  - {support: hBP01-116, onto: sora}
  - {support: hSD01-016}
  - {support: hBP01-114, onto: sora}
  - {support: hSD01-017}
expect:
  always: {illegal: 4, sora: {attached: 2}, A: {archive: [hSD01-016]}}
