game: hololive
title: Lambduck has three names, her own among them
title_ja: 〈ラムダック〉は、自身の名前を含めて3つのカード名を持つ
source: Q619
A:
  hand: [hBP06-083]
  center: {card: hBP03-067, as: lambduck}
do:
  - {bloom: hBP06-083, onto: lambduck}
expect:
  always: {lambduck: {names: [ラムダック, 角巻わため, 大空スバル]}}
