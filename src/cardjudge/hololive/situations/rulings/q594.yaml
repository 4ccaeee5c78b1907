game: hololive
title: Iroha's bloom effect heals only if the card directly under her is Buzz
title_ja: 「holoRêve -いろは-」で回復するのは、すぐ下のカードがBuzzの時だけ
source: Q594
A:
  hand: [hBP07-030, hBP07-030]
  center: {card: hBP06-026, as: buzz, damage: 150}
  back: [{card: hBP01-049, as: buzz_deeper, under: [hBP06-026, hBP01-048]}]
do:
  - {bloom: hBP07-030, onto: buzz_deeper}
  - {bloom: hBP07-030, onto: buzz, pick: [buzz]}
expect:
  always: {buzz: {damage: 50}}
