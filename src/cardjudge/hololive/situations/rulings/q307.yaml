game: hololive
title: Luna's +20 stays with the chosen holomem after a baton pass
title_ja: 「一緒に最高のライブにしようね」の+20は、バトンタッチ後の新しいセンターには移らない
source: Q307
A:
  hand: [hBP03-012]
  center: {card: hBP03-009, as: chosen, cheer: [white], attached: [hBP03-105]}
  back:
    - {card: hBP03-009, as: singer}
    - {card: hBP02-014, as: noel, cheer: [white], attached: [hBP02-100]}
do:
  - {bloom: hBP03-012, onto: singer, pick: [chosen]}
  - {baton_pass: noel}
  - {arts: こんまっする～！}
expect:
  always: {B.center: {damage: 20}}
