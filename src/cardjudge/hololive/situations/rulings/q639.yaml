game: hololive
title: SuperComputer may reveal nothing when the wanted card is not in the deck
title_ja: 〈スゴイパソコン〉は、欲しいカードがなければ何も公開せずに終えられる
source: Q639
A:
  hand: [hSD01-019]
  deck: [hSD01-005, 10]
  center: {card: hSD01-003, as: sora, cheer: [white]}
do:
  - {support: hSD01-019, decline: [hSD01-005]}
expect:
  always: {A: {hand: 0, deck: 11, archive: [white, hSD01-019]}}
