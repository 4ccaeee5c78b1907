game: hololive
title: Flare's oshi skill swap sets off no collab effect
title_ja: 「キミの力になりたいから」で交代しても、コラボエフェクトは誘発しない
source: Q445
A:
  oshi: hBP05-007
  holo_power: 2
  deck: [hBP01-068, 10]
  collab: {card: hSD01-003, as: sora}
  back: [{card: hSD07-003, as: flare}]
do:
  - {skill: キミの力になりたいから}
expect:
  always: {A: {collab: flare, back: [sora], deck: 11}}
  never: [{order: [{kind: standby, card: hSD07-003}]}]
