game: hololive
title: Debut Gigi's collab effect places a 1st without Blooming it
title_ja: 「イタズラ増殖！」は、1stホロメンをBloomではなく直接ステージに出す
source: Q572
turn: {number: 2}
A:
  deck: [10, {card: hSD13-006, as: elizabeth}]
  back: [{card: hSD13-009, as: gigi}]
do:
  - {collab: gigi, use: [イタズラ増殖！]}
expect:
  always: {elizabeth: {zone: back, under: []}}
  never: [{order: [{kind: ability, card: hSD13-006}]}]
