game: hololive
title: Futoinu and Korone's collab effect resolve in either order
title_ja: 〈フトイヌ〉と「ころねダイナー」は、好きな順で解決できる
source: Q366
A:
  deck: [1, hBP03-061, 10]
  back: [{card: hBP03-062, as: korone, cheer: [yellow], attached: [hBP03-102]}]
do:
  - {collab: korone, use: [ころねダイナー, hBP03-102]}
expect:
  possible:
    - korone: {cheer: [yellow]}
      A: {hand: [hBP03-061]}
      order: [{kind: ability, ability: ころねダイナー}, {kind: ability, card: hBP03-102}]
    - korone: {cheer: []}
      A: {hand: [hBP03-061]}
      order: [{kind: ability, card: hBP03-102}, {kind: ability, ability: ころねダイナー}]
