game: hololive
title: Luna's gift returns a PC when life is level
title_ja: ライフが同じでも、「なんでも入る巾着」でパソコンを戻せる
source: Q427
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  archive: [hBP03-085]
  center: {card: blank, hp: 30}
  collab: {card: hSD08-005, as: luna}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [なんでも入る巾着]}
expect:
  always: {B: {hand: [hBP03-085], life: 4}}
