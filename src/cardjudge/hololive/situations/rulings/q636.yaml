game: hololive
title: Matsutake Dance cannot be played with no Raden on the stage
title_ja: ステージに〈儒烏風亭らでん〉がいなければ、〈まつたけダンス〉は使えない
source: Q636
A:
  hand: [hSD15-010]
  center: {card: hSD01-003, as: sora}
do:
  - {support: hSD15-010}
expect:
  always: {illegal: 1}
