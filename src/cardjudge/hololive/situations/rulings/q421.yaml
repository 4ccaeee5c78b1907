game: hololive
title: The tenth cheer, sent by Subaru's Arts, gives that same Arts the Duck's +20
title_ja: 「しゅばっ！」でエールが10枚になれば、そのアーツに〈スバルドダック〉の+20が乗る
source: Q421
A:
  center:
    card: hBP04-071
    as: subaru
    cheer: [yellow, yellow, yellow, yellow, yellow]
    attached: [hBP04-104]
B:
  center: {card: blank, cheer: [red, red, red, red]}
do:
  - {arts: しゅばっ！}
expect:
  always: {B.center: {damage: 40}}
