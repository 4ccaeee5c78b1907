game: hololive
title: Kronii's Rewind may choose a holomem with no Debut beneath it, to no effect
title_ja: 「巻き戻し」は下にDebutがないホロメンも選べるが、何も起きない
source: Q95
A:
  back: [{card: hBP01-095, as: kronii}]
B:
  back:
    - {card: hSD01-014, as: kanata, attached: [hBP01-118], damage: 30}
    - {card: hSD01-005, as: sora, under: [hSD01-003]}
do:
  - {collab: kronii, pick: [kanata]}
expect:
  always:
    kanata: {damage: 30, attached: [hBP01-118]}
    sora: {card: hSD01-005}
    B: {hand: 0}
    order: [{kind: ability, ability: 巻き戻し}]
