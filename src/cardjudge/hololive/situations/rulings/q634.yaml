game: hololive
title: Fubuki's Alligator resolves before the Gift of the Suisei she downs
title_ja: ターンプレイヤーの〈ありよりのアリゲーター〉を、「明日への歌」より先に解決する
source: Q634
A:
  center: {card: hBP02-008, as: fubuki, cheer: [white], attached: [hSD14-011]}
B:
  center: {card: hSD17-008, as: suisei, hp_left: 30}
  back: [{card: blank, as: next}]
do:
  - {arts: こんこんきーつね！}
expect:
  always:
    order:
      - {kind: ability, card: hSD14-011}
      - {kind: ability, card: hSD17-008}
      - {kind: down}
