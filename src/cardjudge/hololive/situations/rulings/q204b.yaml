game: hololive
title: Sora's SP oshi skill gives its +50 although the opponent has no center
title_ja: 相手のセンターがいなくても「じゃあ敵だね？」は使え、アーツは+50される
source: Q204
A:
  oshi: hSD01-001
  holo_power: 2
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: null
  collab: {card: blank, as: partner}
  back: [{card: hSD01-008, as: azki}]
do:
  - {skill: じゃあ敵だね？}
  - {arts: (๑╹ᆺ╹)ぬんぬん, target: partner}
expect:
  always: {B: {center: null}, partner: {damage: 80}}
