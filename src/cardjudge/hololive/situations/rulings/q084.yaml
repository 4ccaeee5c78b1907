game: hololive
title: Lui's Hawk Rave can be used without archiving any of the hand
title_ja: 「ホークレイヴ」は手札をアーカイブせずに使える
source: Q84
A:
  hand: 3
  center: {card: hBP01-061, as: lui, cheer: [red, red, red]}
do:
  - {arts: ホークレイヴ, decline: [ホークレイヴ]}
expect:
  always: {A: {hand: 3}, B.center: {damage: 60}}
