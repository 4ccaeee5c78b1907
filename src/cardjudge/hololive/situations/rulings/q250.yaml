game: hololive
title: Kanata Construction can take SorAZ, who counts as AZKi
title_ja: 〈かなた建設〉で、〈AZKi〉としても扱う〈SorAZ〉を手札に加えられる
source: Q250
A:
  hand: [hBP02-078]
  deck: [hSD01-013, hSD01-003, 10]
do:
  - {support: hBP02-078, use: [hBP02-078]}
expect:
  always: {A: {hand: [hSD01-013]}}
