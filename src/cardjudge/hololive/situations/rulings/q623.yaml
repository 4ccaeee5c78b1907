game: hololive
title: Raden heals before the holomem that she downed is archived and costs a life
title_ja: 「薄明」で回復してから、相手のアーカイブ、ライフの順に処理する
source: Q623
A:
  center: {card: hSD15-008, as: raden, cheer: [green, green], damage: 50}
B:
  center: {card: hSD01-003, as: sora, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: きのこ狩り}
expect:
  always: {raden: {damage: 30}, next: {cheer: 1}, order: [{kind: heal}, {kind: down}, {kind: life}]}
