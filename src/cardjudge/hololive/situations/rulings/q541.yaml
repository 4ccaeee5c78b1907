game: hololive
title: A Buzz card deeper in Iroha's stack does not count as Blooming from a Buzz
title_ja: すぐ下のカードがBuzzでなければ、「BuzzホロメンからBloomしている」ことにならない
source: Q541
A:
  center: {card: hBP06-027, as: iroha, under: [hBP01-049, hBP06-026, hBP01-048], cheer: [green, green, green]}
B:
  center: {card: blank, as: target, attached: [hBP01-121]}
do:
  - {arts: 一緒にすてっぷ}
expect:
  always: {target: {damage: 150}}
