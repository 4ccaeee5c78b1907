game: hololive
title: Only the center archives cheer for a baton pass
title_ja: バトンタッチでエールをアーカイブするのはセンターだけ
source: Q143
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
  back: [{card: hSD01-011, as: azki, cheer: [green, green]}]
do:
  - {baton_pass: azki}
expect:
  always: {A: {center: azki, archive: [white]}, azki: {cheer: [green, green]}}
