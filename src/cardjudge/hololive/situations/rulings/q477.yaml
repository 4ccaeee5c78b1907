game: hololive
title: 35P resolves in the down, then Pekora's and Flare's gifts in either order
title_ja: 〈35P〉をダウン処理で解決した後、「最強女神」と「冬の旅」を好きな順で解決する
source: Q477
A:
  center: {card: hBP05-016, as: pekora, under: [hBP05-014], cheer: [white, white, white, white]}
  collab: {card: hBP05-066, as: flare}
B:
  center: {card: hBP03-025, as: miko, attached: [hBP03-107]}
  back: [blank]
do:
  - {arts: ウーサペコラを崇めるぺこ, use: [ウーサペコラを崇めるぺこ, hBP03-107, 冬の旅], dice: [1]}
expect:
  possible:
    - order:
        - {kind: ability, card: hBP03-107}
        - {kind: down}
        - {kind: life}
        - {kind: ability, ability: 最強女神}
        - {kind: ability, ability: 冬の旅}
    - order:
        - {kind: ability, card: hBP03-107}
        - {kind: down}
        - {kind: life}
        - {kind: ability, ability: 冬の旅}
        - {kind: ability, ability: 最強女神}
  never:
    - {order: [{kind: ability, ability: 最強女神}, {kind: ability, card: hBP03-107}]}
    - {order: [{kind: ability, ability: 冬の旅}, {kind: ability, card: hBP03-107}]}
