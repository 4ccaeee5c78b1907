game: hololive
title: Bijou's Arts cannot be reduced if any one archived cheer has the target's colour
title_ja: アーカイブのエールのどれかが対象と同色なら、「闇夜のハンター」で軽減されない
source: Q603
A:
  archive: [white, green]
  center: {card: hBP07-075, as: bijou, cheer: [purple]}
  collab: {card: hBP07-075, as: partner, cheer: [purple]}
B:
  center: {card: hSD01-005, as: sora, attached: [hBP01-121]}
  collab: {card: hBP03-032, as: haato, attached: [hBP01-121]}
do:
  - {arts: CODE:81800}
  - {arts: CODE:81800, by: partner, target: haato}
expect:
  always: {sora: {damage: 70}, haato: {damage: 60}}
