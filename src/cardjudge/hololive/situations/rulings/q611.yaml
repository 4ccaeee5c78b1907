game: hololive
title: A Frontier Spirit archived from holo power counts as the fourth for AZKi's Arts
title_ja: ホロパワーからアーカイブした〈フロンティアスピリット〉も4枚目に数える
source: Q611
A:
  oshi: hSD01-002
  holo_power: [3, hBP07-100]
  archive: [hBP07-100, hBP07-100, hBP07-100]
  center: {card: hBP07-069, as: azki, cheer: [purple, purple, purple, purple]}
B:
  center: {card: hSD01-006, as: sora}
do:
  - {arts: 紡いだ軌跡 すべてに捧ぐ歌, use: [紡いだ軌跡 すべてに捧ぐ歌]}
expect:
  always: {B: {life: 4}, sora: {damage: 200}}
