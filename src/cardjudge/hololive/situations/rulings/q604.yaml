game: hololive
title: Matsuri's Gift returns only her top card to the hand
title_ja: 「一緒にゲームしよ」で手札に戻るのは一番上のカードだけ
source: Q604
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  archive: [hSD01-016]
  center: {card: hBP07-084, as: matsuri, under: [hBP04-080], hp_left: 30}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [一緒にゲームしよ]}
expect:
  always: {B: {hand: [hBP07-084], archive: [hBP04-080], deck: 21, life: 4}}
