game: hololive
title: Sora's SP oshi skill gives its +50 although the opponent has no back holomem
title_ja: 相手のバックがいなくても「じゃあ敵だね？」は使え、アーツは+50される
source: Q204
A:
  oshi: hSD01-001
  holo_power: 2
  center: {card: hSD01-003, as: sora, cheer: [white]}
do:
  - {skill: じゃあ敵だね？}
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always: {B.center: {zone: center, damage: 80}}
