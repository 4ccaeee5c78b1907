game: hololive
title: AZKi's Bloom effect heals with no cheer in the archive
title_ja: アーカイブにエールがなくても「いのちの軌跡」で回復する
source: Q75
A:
  hand: [hBP01-047]
  center: {card: hSD01-010, as: azki, damage: 50}
do:
  - {bloom: hBP01-047, onto: azki, decline: [いのちの軌跡]}
expect:
  always: {azki: {damage: 10}}
