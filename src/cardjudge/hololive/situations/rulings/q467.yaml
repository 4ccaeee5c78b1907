game: hololive
title: Four fans alone give Fubuki her +100
title_ja: ファン4枚だけでも、「国王兼喫茶経営者」は+100される
source: Q467
A:
  oshi: hBP02-001
  center:
    card: hBP05-070
    as: fubuki
    cheer: [yellow, yellow, yellow, yellow]
    attached: [hBP02-099, hBP02-099, hBP02-099, hBP02-099]
B:
  center: {card: blank, hp: 400}
do:
  - {arts: 国王兼喫茶経営者}
expect:
  always: {B.center: {damage: 200}}
