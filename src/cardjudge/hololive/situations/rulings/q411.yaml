game: hololive
title: Subarudo Duck does not count cheer in the archives
title_ja: 〈スバルドダック〉は、アーカイブのエールを数えない
source: Q411
A:
  archive: [yellow, yellow]
  center:
    card: hBP04-069
    as: subaru
    cheer: [yellow, yellow, yellow, yellow, yellow]
    attached: [hBP04-104]
B:
  archive: [red, red]
  center: {card: blank, cheer: [red, red, red, red]}
do:
  - {arts: おはようスバル}
expect:
  always: {B.center: {damage: 30}}
