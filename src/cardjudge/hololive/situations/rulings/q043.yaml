game: hololive
title: Kobo's SP oshi skill can be used with no cheer in the archive
title_ja: アーカイブにエールがなくても「雨乞い」は使える
source: Q43
A:
  oshi: hBP01-008
  holo_power: 3
  center: {card: hBP01-082, as: kobo}
do:
  - {skill: 雨乞い}
expect:
  always: {A: {holo_power: 0}, kobo: {cheer: []}, order: [{kind: ability, ability: 雨乞い}]}
