game: hololive
title: Mio's oshi skill must take the deck's last card
title_ja: デッキが1枚なら「神札の導き」で必ずそれを手札に加える
source: Q582
A:
  oshi: hBP07-003
  holo_power: 1
  deck: [hSD01-003]
do:
  - {skill: normal}
expect:
  always: {A: {hand: [hSD01-003], deck: 0}}
