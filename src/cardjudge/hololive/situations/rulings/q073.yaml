game: hololive
title: AZKi's Bloom effect does not reattach a cheer to the holomem that has it
title_ja: 「開拓者のみんながいたから」で同じホロメンにエールを付け替えることはできない
source: Q73
A:
  hand: [hBP01-046]
  center: {card: hSD01-008, as: azki, cheer: [green]}
  back: [{card: hSD01-003, as: sora}]
do:
  - {bloom: hBP01-046, onto: azki, use: [開拓者のみんながいたから]}
expect:
  possible: [{sora: {cheer: [green]}, order: [{kind: attach, target: sora}]}]
  never: [{order: [{kind: attach, target: azki}]}]
