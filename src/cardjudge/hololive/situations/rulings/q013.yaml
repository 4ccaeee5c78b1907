game: hololive
title: Koyori collabing with SorAZ gets both halves of SoAzKo
title_ja: SorAZとコラボすると「SoAzKo」の効果を両方使える
source: Q13
A:
  cheer_deck: [green, 5]
  center: {card: hSD01-013, as: soraz}
  back: [{card: hSD01-015, as: koyori}]
do:
  - {collab: koyori}
expect:
  always: {A: {hand: 1}, soraz: {cheer: [green]}}
