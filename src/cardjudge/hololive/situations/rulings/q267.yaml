game: hololive
title: The Bloom from Ollie's SP skill cannot be saved for later in the turn
title_ja: 「蘇るオリー」のBloomは、スキルの解決後に持ち越せない
source: Q267
A:
  oshi: hBP02-006
  holo_power: 2
  archive: [hBP02-050]
  center: {card: hBP02-048, as: ollie}
do:
  - {skill: 蘇るオリー, decline: [蘇るオリー]}
  - {bloom: hBP02-050, onto: ollie}
expect:
  always: {illegal: 2, ollie: {card: hBP02-048}, A: {hand: 2}}
