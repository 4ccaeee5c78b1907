game: hololive
title: Fubuki's spare mascot is archived before her Bloom effect, which can return it
title_ja: 上限を超えたマスコットは、「戻っておいで」より先にアーカイブされる
source: Q413
A:
  hand: [hBP04-014]
  center: {card: hBP02-013, as: fubuki, attached: [hBP02-089, hBP02-090]}
do:
  - {bloom: hBP04-014, onto: fubuki, use: [戻っておいで], pick: [hBP02-089]}
expect:
  always: {fubuki: {attached: [hBP02-089]}, A: {hand: [hBP02-090]}}
