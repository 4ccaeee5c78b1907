game: hololive
title: Two of IRyS's Bloom effects add up to +60
title_ja: 「ステージを希望で包もう！」を2回解決するとアーツは+60される
source: Q210
A:
  hand: [hBP01-030, hBP01-030]
  center: {card: hBP01-028, as: lead, cheer: [white]}
  collab: {card: hBP01-028, as: partner, cheer: [white]}
B:
  center: {card: blank, hp: 300}
do:
  - {bloom: hBP01-030, onto: lead}
  - {bloom: hBP01-030, onto: partner}
  - {arts: 一生懸命歌うから見ててね！, by: lead}
  - {arts: 一生懸命歌うから見ててね！, by: partner}
expect:
  always: {B.center: {damage: 200}, order: [{kind: damage, amount: 100}, {kind: damage, amount: 100}]}
