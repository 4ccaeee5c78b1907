game: hololive
title: Mascots' HP does not help a Bloom into a card with too little HP
title_ja: マスコットでHPが増えていても、ダメージ以下のHPのカードにはBloomできない
source: Q465
A:
  hand: [hBP05-070]
  center: {card: hBP02-013, as: fubuki, damage: 210, attached: [hBP02-089, hBP02-090]}
do:
  - {bloom: hBP05-070, onto: fubuki}
expect:
  always: {illegal: 1, fubuki: {hp: 220}}
