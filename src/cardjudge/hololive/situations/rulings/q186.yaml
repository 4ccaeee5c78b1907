game: hololive
title: If the Stone Axe resolves first, Aki is downed before Jobs can heal her
title_ja: 石の斧を先に解決してHPが0になると、ジョブズで回復する前にダウンする
source: Q186
A:
  center: {card: hBP01-032, as: aki, cheer: [green], attached: [hBP01-114, hBP01-119], hp_left: 10}
  back: [{card: hSD01-008, as: azki}]
do:
  - {arts: アロ～ナ！, pick: [hBP01-114]}
expect:
  always:
    aki: {zone: archive}
    A: {life: 4}
    order: [{kind: damage, target: aki}, {kind: down, target: aki}, {kind: ability, card: hBP01-119}]
