game: hololive
title: A collab effect is an automatic ability that triggers on a collab
title_ja: コラボエフェクトは、コラボした時に誘発する自動能力
source: Q164
A:
  back: [{card: hBP01-023, as: sora}]
do:
  - {collab: sora}
expect:
  always:
    A: {hand: 2}
    order: [{kind: standby, ability: 私たちは前に向かって…！}, {kind: ability, ability: 私たちは前に向かって…！}]
