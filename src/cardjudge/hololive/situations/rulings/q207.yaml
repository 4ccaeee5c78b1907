game: hololive
title: A down by Suisei's Bloom effect sets off her Microphone
title_ja: ブルームエフェクトでダウンさせても、星街すいせいのマイクの能力を使える
source: Q207
A:
  hand: [hBP01-079]
  cheer_deck: [blue, 5]
  center: {card: hBP01-076, as: suisei, attached: [hBP01-115]}
B:
  back: [{card: hSD01-003, as: sora, hp_left: 20}]
do:
  - {bloom: hBP01-079, onto: suisei}
expect:
  always: {sora: {zone: archive}, suisei: {cheer: [blue]}, B: {life: 5}}
