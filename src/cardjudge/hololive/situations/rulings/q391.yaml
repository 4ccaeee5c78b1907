game: hololive
title: A holomem rested on turn 1 stays rested through its player's first turn
title_ja: 先攻1ターン目にお休みさせたホロメンは、後攻の最初のターンもお休みのまま
source: Q391
turn: {number: 1}
A:
  back: [{card: hBP04-055, as: laplus}]
B:
  back: [{card: hSD01-003, as: sora}]
do:
  - {collab: laplus, use: [そこに跪け！], dice: [3]}
  - {go_to: main, pick: [sora]}
expect:
  always: {sora: {resting: true}, B: {hand: 1}}
