game: hololive
title: Rise from the ashes returns the holomem cards, not their cheer or support
title_ja: 「Rise from the ashes」で手札に戻るのはホロメンだけで、エールやサポートはアーカイブされる
source: Q39
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP01-006
  holo_power: 2
  center:
    card: hBP01-066
    as: kiara
    under: [hBP01-062]
    cheer: [red]
    attached: [hBP01-125]
    hp_left: 30
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [Rise from the ashes]}
expect:
  always: {B: {hand: [hBP01-066, hBP01-062], archive: [red, hBP01-125, blank, blank], life: 5}}
