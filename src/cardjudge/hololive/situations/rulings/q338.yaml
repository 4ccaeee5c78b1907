game: hololive
title: Kanade cannot reattach her own cheer to herself
title_ja: 「ここが私のステージだから！」で、自身のエールを自身に付け替えることはできない
source: Q338
A:
  hand: [hBP03-082]
  center: {card: hBP03-080, as: kanade, cheer: [yellow, yellow]}
do:
  - {bloom: hBP03-082, onto: kanade, use: [ここが私のステージだから！]}
expect:
  always:
    kanade: {cheer: [yellow, yellow]}
    order: [{kind: ability, ability: ここが私のステージだから！}, {kind: nothing}]
