game: hololive
title: Mio's Gift comes too late to heal lethal damage
title_ja: HPが0になったら、「緑の地母神」で回復する前にダウンする
source: Q593
A:
  center: {card: hBP06-022, as: iroha, cheer: [green]}
B:
  center: {card: hBP07-029, as: mio, attached: [hBP07-106], hp_left: 10}
  back: [blank]
do:
  - {arts: 手作りのお守り}
expect:
  always: {mio: {zone: archive}, B: {life: 4}}
  never: [{order: [{kind: heal}]}]
