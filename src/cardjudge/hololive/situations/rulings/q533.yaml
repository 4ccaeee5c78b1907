game: hololive
title: AI Koyori's Gift does not trigger when an event swaps her to the back
title_ja: 〈あとは任せた！〉で交代しても、〈AIこより〉のギフトは発動しない
source: Q533
A:
  hand: [hBP01-106]
  center: {card: hBP06-084, as: ai}
  back: [{card: hBP04-008, as: koyori, cheer: [white]}]
do:
  - {support: hBP01-106}
  - {arts: こんこよ～, by: koyori}
expect:
  always: {ai: {zone: back}, B.center: {damage: 30}}
