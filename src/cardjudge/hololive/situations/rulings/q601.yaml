game: hololive
title: Kronii's Gift Blooms another Kronii with a card under her, never with her own top card
title_ja: 「時界を統べし者」で使えるのは下に重なっているカードだけで、自身のカードは使えない
source: Q601
A:
  center: {card: hBP07-056, as: kronii, under: [hBP01-093, hBP07-050]}
  back: [{card: hBP01-093, as: other, under: [hBP07-050]}]
do:
  - {go_to: performance, use: [時界を統べし者]}
expect:
  always: {kronii: {card: hBP07-056, under: [hBP07-050]}, other: {card: hBP01-093, under: 2}}
