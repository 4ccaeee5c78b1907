game: hololive
title: Fugutaro can be used on a full stage, placing nobody and still going under the deck
title_ja: ステージが6人でも〈ふぐ太郎〉は使え、誰も出せずにデッキの下に戻る
source: Q492
A:
  deck: [hSD10-007, 9]
  center: {card: hSD10-002, as: chihaya, cheer: [green], attached: [hSD10-013]}
  back: [blank, blank, blank, blank, blank]
do:
  - {arts: はじまりんど～～～！}
  - {go_to: main, use: [hSD10-013]}
expect:
  always: {chihaya: {attached: []}, A: {deck: 11, back: 5}}
