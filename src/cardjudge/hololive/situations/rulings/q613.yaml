game: hololive
title: The Giraffe Stag Beetle gets through both reduction and prevention
title_ja: 〈ギラファノコギリクワガタ〉のアーツダメージは、減らす能力も「受けない」能力も無視する
source: Q613
A:
  center: {card: hBP04-084, as: nene, cheer: [yellow], attached: [hBP07-103]}
B:
  center: {card: hBP06-039, as: ayame, attached: [hBP01-121]}
  collab: blank
do:
  - {arts: はぁ～ん}
expect:
  always: {ayame: {damage: 50}}
