game: hololive
title: Aki's cheer-sending Arts can be used with an empty cheer deck
title_ja: エールデッキが0枚でも「アキロゼ幻想曲」は使える
source: Q66
A:
  cheer_deck: 0
  center: {card: hBP01-035, as: aki, cheer: [green], attached: [hBP01-114]}
do:
  - {arts: アキロゼ幻想曲}
expect:
  always: {B.center: {damage: 60}, aki: {cheer: [green]}}
