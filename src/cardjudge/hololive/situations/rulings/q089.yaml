game: hololive
title: Bae's Bloom effect acts only when she Blooms from a Debut
title_ja: 「ネズミアイドルがいよいよ登場！」は1stからBloomした時には何もしない
source: Q89
A:
  hand: [hBP01-074, hBP01-074]
  archive: [hBP01-062, hBP01-062]
  center: {card: hBP01-073, as: first}
  back: [{card: hBP01-072, as: debut}]
B:
  collab: {card: blank, as: partner}
do:
  - {bloom: hBP01-074, onto: first, use: [ネズミアイドルがいよいよ登場！]}
  - {bloom: hBP01-074, onto: debut, use: [ネズミアイドルがいよいよ登場！]}
expect:
  always:
    A: {hand: [hBP01-062]}
    partner: {damage: 20}
    order: [{kind: bloom, target: debut}, {kind: damage}]
