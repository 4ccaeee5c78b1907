game: hololive
title: Choco's Omurice cannot be played just to heal an undamaged holomem
title_ja: HPが減っていないホロメンを回復するだけの〈ちょこのオムライス〉は使えない
source: Q285
# The ruling does not mention the Cooking tag. With one on the stage, the +20 would be a change (10.7.2.3.7).
A:
  hand: [hSD04-013]
  center: {card: hSD01-003, as: sora}
do:
  - {support: hSD04-013}
expect:
  always: {illegal: 1}
