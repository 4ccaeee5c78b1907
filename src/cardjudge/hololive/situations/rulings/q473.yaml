game: hololive
title: The harp's sixth cheer comes too late for Watame's +100
title_ja: 〈角巻わためのハープ〉で送る6枚目のエールは、「わためぇ Night Fever!!」の+100に間に合わない
source: Q473
A:
  archive: [yellow]
  center:
    card: hBP03-072
    as: watame
    cheer: [yellow, yellow, yellow, yellow, yellow]
    attached: [hBP05-084]
do:
  - {arts: わためぇ Night Fever!!, use: [hBP05-084]}
expect:
  always:
    watame: {cheer: 6}
    B.center: {damage: 90}
    order: [{kind: damage}, {kind: ability, card: hBP05-084}]
