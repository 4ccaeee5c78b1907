game: hololive
title: Collab Luna can save the Luknight of a center that is downed
title_ja: センターがダウンした時も、「みんなへ感謝の気持ち」で〈ルーナイト〉を付け替えられる
source: Q521
A:
  center: {card: hBP07-068, as: azki, cheer: [purple, purple]}
B:
  center: {card: hBP03-011, as: luna, hp_left: 10, attached: [hBP03-105]}
  collab: {card: hBP06-030, as: partner}
  back: [{card: hBP06-028, as: junior}]
do:
  - {arts: ホワイトデーのお返し、待ってるね, decline: [hBP03-105], use: [みんなへ感謝の気持ち]}
expect:
  always: {luna: {zone: archive}, junior: {attached: [hBP03-105]}}
