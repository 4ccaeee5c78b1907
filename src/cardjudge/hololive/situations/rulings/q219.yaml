game: hololive
title: A center that passed the baton may then collab and Bloom
title_ja: バトンタッチでバックに下がったホロメンも、コラボやBloomができる
source: Q219
A:
  hand: [hSD01-005]
  center: {card: hSD01-003, as: sora, cheer: [white]}
  back: [{card: hSD01-008, as: azki}]
do:
  - {baton_pass: azki}
  - {collab: sora}
  - {bloom: hSD01-005, onto: sora}
expect:
  always: {sora: {zone: collab, card: hSD01-005}}
