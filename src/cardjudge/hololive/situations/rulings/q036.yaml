game: hololive
title: Under Hawk Eye the collab holomem stays put and does not rest
title_ja: 「ホークアイ」中のコラボホロメンはバックに戻らず、お休みもしない
source: Q36
A:
  oshi: hBP01-005
  holo_power: 2
B:
  cheer_deck: 0
  collab: {card: hSD01-003, as: sora}
do:
  - {skill: ホークアイ}
  - {go_to: main}
expect:
  always: {sora: {zone: collab, resting: false}}
