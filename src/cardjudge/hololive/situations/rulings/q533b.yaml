game: hololive
title: AI Koyori's Gift triggers on a baton pass
title_ja: バトンタッチで交代すれば、〈AIこより〉のギフトは発動する
source: Q533
A:
  center: {card: hBP06-084, as: ai}
  back: [{card: hBP04-008, as: koyori, cheer: [white]}]
do:
  - {baton_pass: koyori}
  - {arts: こんこよ～, by: koyori}
expect:
  always: {ai: {zone: back}, B.center: {damage: 50}}
