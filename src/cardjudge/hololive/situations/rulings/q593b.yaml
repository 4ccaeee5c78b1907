game: hololive
title: Mio's Gift heals damage that she survives
title_ja: HPが残っていれば、「緑の地母神」で回復する
source: Q593
A:
  center: {card: hBP06-022, as: iroha, cheer: [green]}
B:
  center: {card: hBP07-029, as: mio, attached: [hBP07-106], hp_left: 20}
do:
  - {arts: 手作りのお守り}
expect:
  always: {mio: {hp_left: 60}}
