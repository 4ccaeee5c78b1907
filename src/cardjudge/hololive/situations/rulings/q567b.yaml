game: hololive
title: Boat Goes Binted swaps the opponent's center and collab
title_ja: 「Boat Goes Binted」は、相手のセンターとコラボを入れ替える
source: Q567
A:
  oshi: hSD13-002
  holo_power: 1
B:
  center: {card: hSD01-003, as: sora}
  collab: {card: hSD01-008, as: azki}
do:
  - {skill: normal}
expect:
  always: {sora: {zone: collab}, azki: {zone: center}}
