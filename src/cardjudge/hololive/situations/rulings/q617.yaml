game: hololive
title: FUWAMOCO has three names, her own among them
title_ja: 〈FUWAMOCO〉は、自身の名前を含めて3つのカード名を持つ
source: Q617
A:
  hand: [hBP03-050]
  center: {card: hBP03-040, as: fuwamoco}
do:
  - {bloom: hBP03-050, onto: fuwamoco}
expect:
  always: {fuwamoco: {names: [FUWAMOCO, フワワ・アビスガード, モココ・アビスガード]}}
