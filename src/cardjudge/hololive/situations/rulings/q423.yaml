game: hololive
title: Lamy's fleur resolves before the collab's holo power can be spent
title_ja: コラボで増えたホロパワーで推しスキルを使えるのは、「fleur」を解決した後
source: Q423
A:
  oshi: hBP04-004
  holo_power: 2
  back: [{card: hBP04-047, as: lamy, attached: [hBP04-106]}]
B:
  back: [{card: blank, as: rear}]
do:
  - {collab: lamy, pick: [rear]}
  - {skill: ぶーん、バリバリバリバリ}
expect:
  always:
    rear: {damage: 20}
    order: [{kind: ability, ability: fleur}, {kind: ability, ability: ぶーん、バリバリバリバリ}]
