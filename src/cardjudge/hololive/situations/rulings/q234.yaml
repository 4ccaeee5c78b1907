game: hololive
title: Marine's Ahoy! need not come straight after the first Bloom
title_ja: 「Ahoy!」はBloomの直後でなくても使える
source: Q234
A:
  oshi: hBP02-003
  holo_power: 3
  hand: [hBP02-030, hBP02-033, hBP02-014]
  center: {card: hBP02-028, as: marine}
do:
  - {bloom: hBP02-030, onto: marine}
  - {place: hBP02-014}
  - {skill: Ahoy!, decline: [ゴシッククィーン]}
expect:
  always: {marine: {card: hBP02-033, under: [hBP02-028, hBP02-030]}}
