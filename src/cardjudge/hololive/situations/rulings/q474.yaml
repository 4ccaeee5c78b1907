game: hololive
title: Miko's player orders 35P and Mikodanye
title_ja: 〈35P〉と〈みこだにぇー〉は、付けていたプレイヤーが好きな順で解決する
source: Q474
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hBP05-035, as: miko, hp_left: 30, attached: [hBP03-107, hBP05-085]}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, use: [hBP03-107], decline: [今のはちょっとね、練習で…]}
expect:
  possible:
    - A: {hand: 0, archive: 1}
      order: [{kind: ability, card: hBP03-107}, {kind: ability, card: hBP05-085}]
    - A: {hand: 1, archive: 0}
      order: [{kind: ability, card: hBP05-085}, {kind: ability, card: hBP03-107}]
