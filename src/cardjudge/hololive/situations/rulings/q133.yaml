game: hololive
title: With an empty cheer deck the cheer step passes and play goes on
title_ja: エールデッキが0枚なら、エールを送らずに次のステップへ進む
source: Q133
B:
  cheer_deck: 0
  hand: [hSD01-008]
  center: {card: hSD01-003, as: sora}
do:
  - {go_to: main}
  - {place: hSD01-008, as: azki}
expect:
  always: {winner: null, sora: {cheer: []}, azki: {zone: back}}
