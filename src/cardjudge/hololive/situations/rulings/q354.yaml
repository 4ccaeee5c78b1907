game: hololive
title: Hosoinu goes straight to the hand, before its holder is archived
title_ja: 〈ホソイヌ〉は、アーカイブを経由せずにステージから手札に戻る
source: Q354
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  holo_power: 1
  center: {card: hBP03-061, as: korone, hp_left: 30, attached: [hBP03-103]}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [hBP03-103]}
expect:
  always:
    B: {hand: [hBP03-103], archive: [blank, hBP03-061]}
    order: [{kind: ability, card: hBP03-103}, {kind: move, card: hBP03-103}, {kind: down}]
