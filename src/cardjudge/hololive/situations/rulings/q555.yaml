game: hololive
title: Iroha's SP oshi skill does not count a cheer that arrives later
title_ja: 「アルティメットつよつよござる」は、後から増えたエールを数えない
source: Q555
A:
  oshi: hBP06-003
  holo_power: 4
  center: {card: hBP06-026, as: iroha, cheer: [green, green, green, green]}
do:
  - {skill: sp}
  - {skill: normal}
  - {arts: 喜んでもらえたらいいな}
expect:
  always: {iroha: {cheer: 5}, B.center: {damage: 100}}
