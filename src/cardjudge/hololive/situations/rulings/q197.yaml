game: hololive
title: A name from an Extra meets a condition on names
title_ja: エクストラで得た名前でも、名前の条件を満たす
source: Q197
A:
  center: {card: hSD01-006, as: sora, cheer: [white, green, green]}
  back: [{card: hSD01-013, as: soraz}]
do:
  - {arts: SorAZ シンパシー}
expect:
  always: {soraz: {names: {has: [ときのそら, AZKi]}}, B.center: {damage: 110}}
