game: hololive
title: Ririka's SP skill may take just one of its two cards
title_ja: 「かわいい！ ポジティブ！ ジーニアス！」では、片方だけを手札に加えてもよい
source: Q373
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP04-003
  holo_power: 1
  deck: [hBP04-034, hBP04-091, 10]
  center: {card: hBP04-032, as: ririka, hp_left: 30}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  possible: [{B: {hand: [hBP04-034]}}, {B: {hand: [hBP04-091]}}, {B: {hand: [hBP04-034, hBP04-091]}}]
