game: hololive
title: Lambduck loses Watame's fan on Blooming into Subaru
title_ja: 〈ラムダック〉が〈大空スバル〉にBloomすると、〈わためいと〉はアーカイブされる
source: Q543
A:
  hand: [hBP06-081]
  center: {card: hBP06-083, as: lambduck, attached: [hBP03-112, hBP06-104]}
do:
  - {bloom: hBP06-081, onto: lambduck}
expect:
  always: {lambduck: {attached: [hBP06-104]}, A: {archive: [hBP03-112]}}
