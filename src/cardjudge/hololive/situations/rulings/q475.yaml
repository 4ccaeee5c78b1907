game: hololive
title: Aki's Axe can replace the Stone Axe that pays for it
title_ja: 〈石の斧〉をコストにして、同じホロメンに〈アキ・ローゼンタールの斧〉を付けられる
source: Q475
A:
  hand: [hBP05-082, 1]
  center: {card: hBP05-027, as: aki, attached: [hBP01-114]}
do:
  - {support: hBP05-082, onto: aki}
expect:
  always: {aki: {attached: [hBP05-082]}, A: {archive: [hBP01-114], hand: 1}}
