game: hololive
title: Kanata's Bloom effect triggers although everyone already has a mascot
title_ja: 全員にマスコットが付いていても「アイドルかなたそを」は誘発するが、何も付かない
source: Q46
A:
  hand: [hBP01-012]
  deck: [hBP01-118, 10]
  center: {card: hBP01-009, as: kanata, attached: [hBP01-116]}
do:
  - {bloom: hBP01-012, onto: kanata, use: [アイドルかなたそを], dice: [1]}
expect:
  always:
    kanata: {attached: [hBP01-116]}
    A: {deck: 11, archive: []}
    order: [{kind: ability, ability: アイドルかなたそを}, {kind: roll, amount: 1}]
