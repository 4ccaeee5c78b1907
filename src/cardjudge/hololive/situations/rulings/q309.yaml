game: hololive
title: Botan's collab effect can archive a cheer with nobody to heal
title_ja: HPが減ったホロメンがいなくても、「プリペア」でエールをアーカイブできる
source: Q309
A:
  oshi: hBP03-002
  cheer_deck: [green, 5]
  back: [{card: hBP03-017, as: botan}]
do:
  - {collab: botan, use: [プリペア]}
expect:
  always: {A: {archive: [green], cheer_deck: 5}}
