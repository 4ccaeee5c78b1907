game: hololive
title: Mikodanye resolves in the down, before the attacker's Winter Journey
title_ja: 〈みこだにぇー〉をダウン処理で解決した後に、「冬の旅」を解決する
source: Q478
A:
  hand: 2
  center: {card: hBP02-033, as: marine, cheer: [red, red, red]}
  collab: {card: hBP05-066, as: flare}
B:
  center: {card: hBP03-025, as: miko, hp_left: 80, attached: [hBP05-085]}
  back: [blank]
do:
  - {arts: キミたち～？　船長、かわいい？, use: [冬の旅]}
expect:
  always:
    A: {archive: 2, hand: 1}
    order: [{kind: ability, card: hBP05-085}, {kind: down}, {kind: life}, {kind: ability, ability: 冬の旅}]
