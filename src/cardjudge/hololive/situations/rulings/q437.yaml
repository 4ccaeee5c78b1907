game: hololive
title: Polka's SP skill may take nothing and archive all seven
title_ja: 「成功体験－！！！」では、何も加えずに7枚すべてをアーカイブしてもよい
source: Q437
A:
  oshi: hBP05-003
  holo_power: 2
  deck: [hBP01-068, hSD01-016, 10]
do:
  - {skill: 成功体験－！！！, decline: [成功体験－！！！]}
expect:
  always: {A: {hand: [], deck: 5, archive: 9}}
