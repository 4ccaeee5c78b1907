game: hololive
title: With 2nd Polka in front, a downed Buzz with a fan costs one life
title_ja: 「The Show Must Go On」があれば、ファン付きのBuzzがダウンしてもライフは1つだけ減る
source: Q599
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  oshi: hBP05-003
  center: {card: hBP07-044, as: polka}
  collab: {card: hBP01-071, as: buzz, attached: [hBP01-126], hp_left: 30}
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん, target: buzz}
expect:
  always: {buzz: {zone: archive}, B: {life: 4}}
