game: hololive
title: The text of an Arts resolves before its Arts damage
title_ja: アーツはテキストを先に解決し、その後にアーツダメージを与える
source: Q191
A:
  center: {card: hBP01-057, as: lui, cheer: [red]}
B:
  center: {card: blank, as: target}
  collab: {card: blank, as: partner}
do:
  - {arts: 漆黒の翼で誘おう, target: target}
expect:
  always:
    order:
      - {kind: arts}
      - {kind: damage, target: partner, amount: 10}
      - {kind: damage, target: target, amount: 20}
