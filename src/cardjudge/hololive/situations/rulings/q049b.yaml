game: hololive
title: A mascot played from hand this turn earns Mumei's +20
title_ja: このターンに手札からマスコットを付ければ「Oh,Hi」は+20される
source: Q49
A:
  hand: [hBP01-117]
  center: {card: hBP01-015, as: mumei, cheer: [white]}
do:
  - {support: hBP01-117, onto: mumei}
  - {arts: "Oh,Hi"}
expect:
  always: {B.center: {damage: 40}}
