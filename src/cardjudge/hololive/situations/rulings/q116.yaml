game: hololive
title: Pioneers is archived when SorAZ Blooms into Tokino Sora
title_ja: SorAZがときのそらにBloomすると、開拓者はアーカイブされる
source: Q116
A:
  hand: [hBP01-023]
  center: {card: hSD01-013, as: soraz, attached: [hBP01-124]}
do:
  - {bloom: hBP01-023, onto: soraz}
expect:
  always: {soraz: {card: hBP01-023, attached: []}, A: {archive: [hBP01-124]}}
