game: hololive
title: AZKi's Bloom effect can roll although it healed nothing
title_ja: 回復しなくても「いのちの軌跡」のサイコロは振れる
source: Q74
A:
  hand: [hBP01-047]
  archive: [green]
  center: {card: hSD01-010, as: azki}
do:
  - {bloom: hBP01-047, onto: azki, use: [いのちの軌跡], dice: [1]}
expect:
  always: {azki: {cheer: [green]}}
