game: hololive
title: A Gift such as Iroha's Bodyguard applies without being played
title_ja: 「用心棒」のようなギフトは、プレイしなくても常に働く
source: Q166
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
  collab: {card: hSD01-008, as: azki, cheer: [green]}
B:
  center: {card: hSD01-007, as: irys}
  collab: {card: hBP01-050, as: iroha}
do:
  - {arts: がんばれてえらい！, by: azki, target: iroha}
  - {arts: (๑╹ᆺ╹)ぬんぬん, target: irys}
expect:
  always: {illegal: 2, iroha: {damage: 20}}
