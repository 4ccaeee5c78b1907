game: hololive
title: Korone's SP skill returns any one card of the downed stack
title_ja: 「ウォウウォウウォウウォウ」では、重なっている3枚のどれでも手札に戻せる
source: Q305
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP03-006
  holo_power: 3
  center: {card: hBP03-066, as: korone, under: [hBP03-061, hBP03-063], cheer: [yellow], hp_left: 30}
  back: [{card: blank, as: heir}]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [ウォウウォウウォウウォウ]}
expect:
  always: {B: {hand: 1, life: 4}}
  possible: [{B: {hand: [hBP03-066]}}, {B: {hand: [hBP03-063]}}, {B: {hand: [hBP03-061]}}]
