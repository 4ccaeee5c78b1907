game: hololive
title: miComet counts as both Miko and Suisei while still in the hand
title_ja: 〈miComet〉は手札でも〈さくらみこ〉〈星街すいせい〉として扱う
source: Q545
A:
  hand: [hBP05-040, hBP05-040]
  center: {card: hBP03-025, as: miko}
  back: [{card: hSD17-002, as: suisei}]
do:
  - {bloom: hBP05-040, onto: miko}
  - {bloom: hBP05-040, onto: suisei}
expect:
  always: {miko: {card: hBP05-040}, suisei: {card: hBP05-040}}
