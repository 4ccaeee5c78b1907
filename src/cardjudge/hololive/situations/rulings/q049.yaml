game: hololive
title: A mascot attached on an earlier turn does not earn Mumei's +20
title_ja: 前から付いているマスコットでは「Oh,Hi」は+20されない
source: Q49
A:
  center: {card: hBP01-015, as: mumei, cheer: [white], attached: [hBP01-117]}
do:
  - {arts: "Oh,Hi"}
expect:
  always: {B.center: {damage: 20}}
