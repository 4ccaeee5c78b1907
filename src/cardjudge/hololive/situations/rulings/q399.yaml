game: hololive
title: Anya's gift lets her use her Arts with one yellow cheer fewer
title_ja: 「宝物みつけた」で、アーツに必要な黄エールが1枚減る
source: Q399
A:
  center: {card: hBP04-078, as: anya, cheer: [yellow, red, red], attached: [hBP04-099]}
do:
  - {arts: ダンジョンアドベンチャー}
expect:
  always: {B.center: {damage: 170}}
