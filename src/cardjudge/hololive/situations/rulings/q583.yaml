game: hololive
title: Mio's SP oshi skill must take the deck's last three cards
title_ja: デッキが3枚なら「みんなのママ」で必ず3枚とも手札に加える
source: Q583
A:
  oshi: hBP07-003
  holo_power: 2
  deck: [hSD01-003, hSD01-008, hSD01-016]
do:
  - {skill: sp}
expect:
  always: {A: {hand: 3, deck: 0}}
