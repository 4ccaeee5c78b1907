game: hololive
title: Polka's SP skill may take just one of Polka and the staff card
title_ja: 「成功体験－！！！」では、ポルカとスタッフの片方だけを加えてもよい
source: Q438
A:
  oshi: hBP05-003
  holo_power: 2
  deck: [hBP01-068, hSD01-016, 10]
do:
  - {skill: 成功体験－！！！}
expect:
  possible:
    - {A: {hand: [hBP01-068], archive: 8}}
    - {A: {hand: [hSD01-016], archive: 8}}
    - {A: {hand: [hBP01-068, hSD01-016], archive: 7}}
