game: hololive
title: miComet has three names, her own among them
title_ja: 〈miComet〉は、自身の名前を含めて3つのカード名を持つ
source: Q618
A:
  hand: [hBP05-040]
  center: {card: hBP03-025, as: micomet}
do:
  - {bloom: hBP05-040, onto: micomet}
expect:
  always: {micomet: {names: [miComet, さくらみこ, 星街すいせい]}}
