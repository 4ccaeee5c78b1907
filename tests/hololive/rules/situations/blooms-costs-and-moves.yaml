title: Mumei's skill goes to the picked holomem of a hit on two
A: {center: {card: hBP07-042, cheer: [red, red]}}
B: {oshi: hBP01-002, holo_power: 2, center: hBP01-029, collab: hBP01-029}
do: [{arts: 1, use: [文明の守護者], pick: [B.collab]}]
expect: {always: {B.center: {damage: 120}, B.collab: {damage: 0}}}
---
title: Zeta's die covers the picked holomem of three
A: {center: {card: hBP01-087, cheer: [blue, blue]}}
B: {collab: hBP01-027, back: 3}
do: [{arts: 1, use: [hBP01-087, hBP01-027], pick: [B.back3], dice: [1]}]
expect: {always: {B.back1: {damage: 20}, B.back2: {damage: 20}, B.back3: {damage: 0}, B.center: {damage: 40}}}
---
title: Ahoy Blooms twice and both Bloom effects wait
A: {oshi: hBP02-003, holo_power: 3, hand: [hBP02-031, hBP02-033], center: hBP02-028}
B: {collab: blank}
do: [{bloom: hBP02-031}, {skill: normal}]
expect: {always: {A.center: {card: hBP02-033}, B.collab: {damage: 20}, B.center: {damage: 0}}}
---
title: Ahoy's third card under Marine deals 50
A: {oshi: hBP02-003, holo_power: 3, hand: [hBP02-031, hBP02-033], center: {card: hBP02-030, under: [hBP02-028], attached: [hBP02-095]}}
do: [{bloom: hBP02-031}, {skill: normal}]
expect: {always: {B.center: {damage: 50}, A: {hand: 2}}}
---
title: Ahoy obeys the HP rule
A: {oshi: hBP02-003, holo_power: 3, hand: [hBP02-031], center: {card: hBP02-030, bloomed_this_turn: true, damage: 130}}
do: [{skill: normal}]
expect: {always: {A.center: {card: hBP02-030}, A: {holo_power: 0}}}
---
title: Ollie's chain of Blooms from the archive stops at one
A: {hand: [hBP02-051], archive: [hBP02-051, hBP02-051], center: hBP02-048, back: [hBP02-048, hBP02-048]}
do: [{bloom: hBP02-051, onto: A.center, use: [hBP02-051], pick: [A.back1]}]
expect: {always: {A.back1: {card: hBP02-051}, A.back2: {card: hBP02-048}}}
---
title: Ollie's declined effect is still there for the second Bloom
A: {hand: [hBP02-051, hBP02-051], archive: [hBP02-050], center: hBP02-048, back: [hBP02-048, hBP02-048]}
do: [{bloom: hBP02-051, onto: A.center, decline: [hBP02-051]}, {bloom: hBP02-051, onto: A.back1, use: [hBP02-051]}]
expect: {always: {A.back2: {card: hBP02-050}}}
---
title: Ollie's SP Bloom heals her
A: {oshi: hBP02-006, holo_power: 2, archive: [hBP04-061], center: {card: hBP02-050, damage: 150}}
do: [{skill: sp, use: [hBP02-006]}]
expect: {always: {A.center: {card: hBP04-061, damage: 0}}}
---
title: Ollie's normal skill Bloom does not heal her
A: {oshi: hBP02-006, holo_power: 2, archive: [hBP04-061], center: {card: hBP02-050, damage: 150}}
do: [{skill: normal}]
expect: {always: {A.center: {card: hBP04-061, damage: 150}}}
---
title: Ollie's Bloom from hand after the SP skill does not heal
A: {oshi: hBP02-006, holo_power: 2, hand: [hBP04-061], center: {card: hBP02-050, damage: 150}}
do: [{skill: sp, pick: [blank, blank]}, {bloom: hBP04-061}]
expect: {always: {A.center: {card: hBP04-061, damage: 150}}}
---
title: Ollie Blooms with the card she just discarded
A: {oshi: hBP02-006, holo_power: 2, deck: [hBP04-061, 9], center: {card: hBP02-050, damage: 50}}
do: [{skill: sp, use: [hBP02-006], pick: [hBP04-061, blank]}]
expect: {always: {A.center: {card: hBP04-061, damage: 0}}}
---
title: Kiara Blooms from the archive
A: {archive: [hBP08-044, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062], center: {card: hBP01-064, attached: [hBP01-121]}}
do: [{activate: hBP08-044}]
expect: {always: {A.center: {card: hBP08-044}, A: {hand: 1}}}
---
title: Kiara in the archive needs ten
A: {archive: [hBP08-044, hBP01-062], center: hBP01-064}
do: [{activate: hBP08-044}]
expect: {always: {illegal: 1}}
---
title: Kiara from the archive needs a 1st
A: {archive: [hBP08-044, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062], center: hBP01-062}
do: [{activate: hBP08-044}]
expect: {always: {illegal: 1}}
---
title: Kronii lends the card under her
A: {center: {card: hBP07-056, under: [hBP07-053, hBP07-051], cheer: [blue, blue, blue, blue]}, collab: {card: hBP07-051, cheer: [blue, blue]}}
do: [{go_to: performance, use: [hBP07-056], pick: [A.collab]}, {arts: 1, by: A.collab}]
expect: {always: {A.collab: {card: hBP07-053}, A.center: {under: [hBP07-051], hp: 200}, B.center: {damage: 70}}}
---
title: Kronii's Gift is answered on the Arts that starts the step
A: {center: {card: hBP07-056, under: [hBP01-093, hBP07-051], cheer: [blue, blue, blue, blue]}, collab: {card: hBP07-051, cheer: [blue, blue]}}
do: [{arts: 2, by: A.collab, use: [hBP07-056]}]
expect: {always: {B.center: {damage: 60}}}
---
title: Kronii's first-turn Bloom
turn: {number: 2}
A: {center: hBP07-051, back: [hBP07-050], hand: [hBP01-093]}
do: [{collab: A.back1, use: [hBP07-050]}]
expect: {always: {A.center: {card: hBP01-093}}}
---
title: Kronii's first-turn Bloom on a center that began the game
turn: {number: 2}
A: {center: hBP07-051, hand: [hBP01-093, hBP07-050]}
do: [{place: hBP07-050, as: k}, {collab: k, use: [hBP07-050]}]
expect: {always: {A.center: {card: hBP01-093}}}
---
title: Chihaya Blooms twice against a 1st
A: {oshi: hSD10-001, hand: [hSD10-004, hSD10-006], center: {card: hSD10-002, cheer: [green, green]}}
B: {center: hBP01-049}
do: [{bloom: hSD10-004}, {bloom: hSD10-006}, {arts: 1}]
expect: {always: {B.center: {damage: 130}}}
---
title: Chihaya's second Bloom is for a 2nd only
A: {oshi: hSD10-001, hand: [hSD10-004, hSD10-003], center: hSD10-002}
B: {center: hBP01-049}
do: [{bloom: hSD10-004}, {bloom: hSD10-003}]
expect: {always: {illegal: 2}}
---
title: Chihaya counts each Bloom
A: {oshi: hSD10-001, hand: [hSD10-004, hBP07-035], back: [hSD10-002]}
B: {center: hBP01-049}
do: [{bloom: hSD10-004}, {bloom: hBP07-035}, {collab: A.back1}]
expect: {always: {A.back1: {cheer: 2}}}
---
title: Bloom Stage on a holomem that came from a Debut
A: {life: 4, hand: [hSD01-005, hBP06-090, hBP01-023], center: hSD01-003}
do: [{bloom: hSD01-005}, {support: hBP06-090, use: [hBP06-090]}]
expect: {always: {A.center: {card: hBP01-023}}}
---
title: AZKi skips a level and her Bloom effect works
A: {life: 3, hand: [hBP01-047], center: {card: hBP01-045, damage: 40}}
do: [{bloom: hBP01-047, decline: [hBP01-047]}]
expect: {always: {A.center: {card: hBP01-047, damage: 0}}}
---
title: AZKi cannot skip on the turn she is placed
A: {life: 3, hand: [hBP01-045, hBP01-047]}
do: [{place: hBP01-045, as: z}, {bloom: hBP01-047, onto: z}]
expect: {always: {illegal: 2}}
---
title: miComet's extra Bloom
A: {life: 3, hand: [hBP03-027, hBP03-030], center: hBP03-025, back: [hBP05-040]}
do: [{bloom: hBP03-027, onto: A.center}, {collab: A.back1, use: [hBP05-040]}]
expect: {always: {A.center: {card: hBP03-030}}}
---
title: miComet's Bloom into Suisei sheds Miko's fan
A: {hand: [hBP01-081], center: {card: hBP05-040, attached: [hBP03-107]}}
do: [{bloom: hBP01-081}]
expect: {always: {A.center: {attached: []}, A: {archive: [hBP03-107]}}}
---
title: Iroha Blooms herself inside the down
A: {center: {card: hBP06-027, cheer: [green, green, green], bloomed_this_turn: true, under: [hBP06-026]}, hand: [hBP03-024], archive: [red]}
B: {center: {card: blank, hp: 50}, back: 1}
do: [{arts: 1, use: [hBP06-027, hBP03-024]}]
expect: {always: {A.center: {card: hBP03-024, cheer: 4}, order: [{kind: bloom}, {kind: down}, {kind: life}, {kind: ability, card: hBP03-024}]}}
---
title: Noel's 1st on a 1st searches nothing
A: {hand: [hBP02-016], center: hBP02-015, deck: [hBP02-014, 5]}
do: [{bloom: hBP02-016, use: [hBP02-016]}]
expect: {always: {A: {hand: []}}}
---
title: Noel's 1st on a Debut finds a Spot
A: {hand: [hBP02-016], center: hBP02-014, deck: [hBP01-096, 5]}
do: [{bloom: hBP02-016, use: [hBP02-016]}]
expect: {always: {A: {hand: [hBP01-096]}}}
---
title: Nene's fans each draw
A: {hand: [hBP04-084], center: {card: hBP04-083, attached: [hBP07-110, hBP07-110]}}
do: [{bloom: hBP04-084}]
expect: {always: {A: {hand: 2}}}
---
title: Nene's bonus covers the opponent's next turn
A: {hand: [hBP07-083], center: {card: hBP04-084, cheer: [yellow, yellow, yellow]}}
B: {center: {card: blank, hp: 900}, back: [{card: hSD01-003, cheer: [white]}]}
do: [{bloom: hBP07-083}, {arts: 1}, {go_to: main}, {collab: B.back1}, {arts: 1, by: B.back1}]
expect: {always: {B.center: {damage: 200}, A.center: {damage: 70}}}
---
title: Nene's bonus ends after the opponent's turn
A: {hand: [hBP07-083], center: {card: hBP04-084, cheer: [yellow, yellow, yellow]}}
B: {center: {card: blank, hp: 900}}
do: [{bloom: hBP07-083}, {go_to: main}, {go_to: main}, {arts: 1}]
expect: {always: {B.center: {damage: 100}}}
---
title: Death Rap repeats with the tool's and mascot's bonuses
A: {oshi: hBP02-007, holo_power: 2, center: {card: hBP02-058, cheer: [purple, purple], attached: [hBP01-114]}}
do: [{skill: sp}, {arts: 1}]
expect: {always: {B.center: {damage: 160}, A.center: {damage: 20}}}
---
title: Death Rap's second Arts moves to the collab after a down
A: {oshi: hBP02-007, holo_power: 2, center: {card: hBP02-056, cheer: [purple]}}
B: {center: {card: blank, hp: 50}, collab: blank}
do: [{skill: sp}, {arts: 1}]
expect: {always: {B.collab: {damage: 50}, B: {life: 4}}}
---
title: Death Rap stacks an Arts' own bonus
A: {oshi: hBP02-007, holo_power: 2, center: {card: hBP06-060, cheer: [purple, purple, purple, purple]}}
B: {center: {card: blank, hp: 900}}
do: [{skill: sp}, {arts: 2}]
expect: {always: {B.center: {damage: 460}}}
---
title: Watame's optional repeat happens once
turn: {number: 2}
A: {center: {card: hBP07-009, cheer: [white]}, back: [hBP07-008]}
do: [{collab: A.back1, pick: [A.center]}, {arts: 1, use: [hBP07-008]}]
expect: {always: {B.center: {damage: 80}}}
---
title: Watame's repeat may be declined
turn: {number: 2}
A: {center: {card: hBP07-009, cheer: [white]}, back: [hBP07-008]}
do: [{collab: A.back1, pick: [A.center]}, {arts: 1, decline: [hBP07-008]}]
expect: {always: {B.center: {damage: 40}}}
---
title: Watame's Night Fever lifts the collab's later Arts
A: {center: {card: hBP03-072, cheer: [yellow, yellow, yellow, yellow, yellow, yellow]}, collab: {card: hSD01-003, cheer: [white]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1}, {arts: 1, by: A.collab}]
expect: {always: {B.center: {damage: 310}}}
---
title: Watame's won tokkou applies at once
A: {center: {card: hBP03-071, cheer: [yellow, yellow]}}
B: {center: hBP01-069}
do: [{arts: 1, use: [hBP03-071], pick: [win]}]
expect: {always: {B.center: {damage: 80}}}
---
title: Takodachi turns on tokkou for the collab
A: {center: {card: hBP02-061, attached: [hBP08-110]}, collab: {card: hBP07-020, cheer: [white, white]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1, by: A.collab}]
expect: {always: {B.center: {damage: 150}}}
---
title: Ina's free Arts with an empty oshi colour
A: {oshi: hBP08-006, center: hBP02-062}
B: {oshi: hBP01-001, center: hBP01-056}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 60}}}
---
title: Ina's free Arts fail on a Spot
A: {oshi: hBP08-006, center: hBP02-062}
B: {oshi: hBP01-001, center: hBP01-056, back: [hBP01-096]}
do: [{arts: 1}]
expect: {always: {illegal: 1}}
---
title: Ina paints the Spot and gets free Arts
A: {oshi: hBP08-006, holo_power: 1, center: hBP02-062}
B: {oshi: hBP01-001, center: hBP01-056, back: [hBP01-096]}
do: [{skill: normal, pick: [1, B.back1]}, {arts: 1}]
expect: {always: {B.center: {damage: 60}}}
---
title: Ina's paint lets white guard skills work
A: {oshi: hBP08-006, holo_power: 1, center: {card: hBP02-062, cheer: [purple, purple]}}
B: {oshi: hSD05-001, holo_power: 1, center: hBP01-056}
do: [{skill: normal}, {arts: 1, use: [hSD05-001]}]
expect: {always: {B.center: {damage: 40}}}
---
title: Elizabeth borrows an Arts and is its user
A: {center: {card: hBP07-048, cheer: [purple, purple], attached: [hBP01-114]}, back: [hBP02-062]}
do: [{arts: 君とタコグラム}]
expect: {always: {B.center: {damage: 80}, A.center: {damage: 10}}}
---
title: Elizabeth's borrowed Arts counts her own cheer
A: {center: {card: hBP07-048, cheer: [red, red, red]}, back: [{card: hSD13-007, cheer: [red]}]}
B: {center: {card: blank, hp: 160}, back: 1}
do: [{arts: 悪斬りのカデンツァ}]
expect: {always: {B: {life: 4}, A.center: {cheer: 4}, A.back1: {cheer: 1}}}
---
title: Elizabeth cannot borrow from a holomem without the EN tag
A: {center: {card: hBP07-048, cheer: [red, red]}, back: [hSD02-002]}
do: [{arts: こんなきり～}]
expect: {always: {illegal: 1}}
---
title: Elizabeth borrows Mococo's free Arts
A: {center: hBP03-040, collab: hBP07-048, back: [hBP03-037]}
do: [{arts: フワワじゃないよ、モココだよ, by: A.collab}]
expect: {always: {B.center: {damage: 20}}}
---
title: Elizabeth borrows an Arts without its Gift
A: {center: {card: hBP07-048, cheer: [green, green]}, back: [hBP04-031]}
B: {center: hBP01-049}
do: [{arts: マルチリンガル, decline: [hBP04-031]}]
expect: {always: {B.center: {damage: 80}}}
---
title: Elizabeth's discount leaves a coloured cost payable
A: {center: {card: hBP07-049, cheer: [red, red, red]}, collab: {card: hBP07-020, cheer: [white, white]}, back: 1}
B: {center: {card: blank, hp: 50}, collab: {card: blank, hp: 900}}
do: [{arts: 1, pick: [A.collab]}, {arts: 1, by: A.collab}]
expect: {always: {B.collab: {damage: 100}}}
---
title: A colourless discount leaves coloured cheer
A: {center: {card: hBP06-014, cheer: [white, white]}, collab: {card: hBP01-089}}
do: [{arts: 1}, {arts: 1, by: A.collab}]
expect: {always: {illegal: 2}}
---
title: Death-sensei makes the cost colourless before a discount (10.10.1.3)
A: {center: {card: hBP07-049, cheer: [red, red, red]}, collab: {card: hSD18-009, attached: [hBP02-098]}}
B: {center: {card: blank, hp: 50}, collab: {card: blank, hp: 900}}
do: [{arts: 1, pick: [A.collab]}, {arts: 1, by: A.collab}]
expect: {always: {B.collab: {damage: 90}}}
---
title: Su's Arts tax outweighs a microphone's discount
A: {center: {card: hSD01-006, cheer: [white, white], attached: [hBP07-101]}}
B: {center: {card: hBP08-053, attached: [hBP08-104]}, lasting: [{card: hSD11-009, on: [A.center]}]}
do: [{arts: 1}]
expect: {always: {illegal: 1}}
---
title: Red cheer counts as blue for Mococo
A: {oshi: hBP08-003, center: {card: hBP08-039, cheer: [red, red, red]}, back: [hBP03-040]}
do: [{arts: 1, pick: [0]}]
expect: {always: {B.center: {damage: 150}}}
---
title: Red cheer pays Fuwawa's blue cost
A: {oshi: hBP08-003, center: {card: hBP03-041, cheer: [red, red]}}
do: [{arts: 2}]
expect: {always: {B.center: {damage: 60}}}
---
title: Red cheer on Fuwawa counts as blue for the oshi skill
A: {oshi: hBP08-003, holo_power: 2, archive: [hBP03-040, green], center: {card: hBP03-041, cheer: [red]}}
do: [{skill: normal}]
expect: {always: {A: {hand: [hBP03-040]}, A.center: {cheer: [red, green]}}}
---
title: Fuwawa's Gift and Mococo's discount on the skill
A: {oshi: hBP03-004, holo_power: 2, center: {card: hBP05-050, cheer: [blue, blue, blue]}, collab: {card: hBP08-060, cheer: [blue, blue]}}
B: {center: {card: blank, hp: 900}}
do: [{skill: normal, pick: [A.center]}, {arts: 1, by: A.collab}, {arts: 1}]
expect: {always: {B.center: {damage: 220}, A.center: {cheer: 4}, A.collab: {cheer: 3}}}
---
title: BAU BAU reaches the back with Mococo's bonus
A: {oshi: hBP03-004, holo_power: 2, center: hBP03-043, collab: hBP05-038}
B: {back: 1}
do: [{skill: sp, pick: [A.collab]}, {arts: 1, by: A.collab, target: B.back1}]
expect: {always: {B.back1: {damage: 150}}}
---
title: A bodyguard beats BAU BAU
A: {oshi: hBP03-004, holo_power: 2, center: {card: hBP03-041, cheer: [blue]}}
B: {collab: hBP01-050, back: 1}
do: [{skill: sp}, {arts: 1, target: B.back1}]
expect: {always: {illegal: 2}}
---
title: A bodyguard makes the default target illegal
A: {center: {card: hBP03-041, cheer: [blue]}}
B: {collab: hBP01-050}
do: [{arts: 1}]
expect: {always: {illegal: 1}}
---
title: Noel's bodyguard lapses when her center is downed
A: {center: {card: hBP04-037, cheer: [red, red, red]}, collab: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP02-014, hp_left: 50}, collab: hBP05-010, back: 1}
do: [{arts: 1, target: B.collab}, {arts: 1, by: A.collab, target: B.collab}]
expect: {always: {B.collab: {damage: 110}, B: {life: 4}}}
---
title: Gigi reaches a damaged back holomem
A: {back: [{card: hBP07-086, cheer: [yellow, yellow, yellow]}]}
B: {back: [{card: blank, damage: 10, hp: 300}, blank]}
do: [{collab: A.back1}, {arts: 1, by: A.back1, target: B.back1}]
expect: {always: {B.back1: {damage: 200}}}
---
title: Gigi cannot reach an unhurt one
A: {back: [{card: hBP07-086, cheer: [yellow, yellow, yellow]}]}
B: {back: [{card: blank, damage: 10}, blank]}
do: [{collab: A.back1}, {arts: 1, by: A.back1, target: B.back2}]
expect: {always: {illegal: 2}}
---
title: Sora lets the collab reach a back 2nd
A: {oshi: hSD01-001, center: {card: hBP08-018, cheer: [white, white, white, white]}, collab: {card: hSD01-013, cheer: [white, white]}}
B: {back: [hBP01-023]}
do: [{arts: 1}, {arts: 1, by: A.collab, target: B.back1, decline: [hSD01-013]}]
expect: {always: {B.back1: {damage: 50}}}
---
title: Shiori's back Arts meets Fubuki's immunity
A: {center: {card: hSD12-004, cheer: [blue]}}
B: {back: [hBP05-069]}
do: [{arts: 1, target: B.back1}]
expect: {always: {B.back1: {damage: 0}}}
---
title: Hawkeye stops the baton and the swap card
A: {oshi: hBP01-005, holo_power: 2}
B: {hand: [hBP01-106], back: 1}
do: [{skill: sp}, {go_to: main}, {support: hBP01-106}]
expect: {always: {illegal: 3}}
---
title: Hawkeye keeps the collab in place to attack again
A: {oshi: hBP01-005, holo_power: 2}
B: {collab: {card: hSD01-003, cheer: [white]}}
do: [{skill: sp}, {go_to: main}, {arts: 1, by: B.collab}]
expect: {always: {A.center: {damage: 30}}}
---
title: Hawkeye holds a new collab in place
A: {oshi: hBP01-005, holo_power: 2}
B: {back: [hSD01-009, blank]}
do: [{skill: sp}, {go_to: main}, {collab: B.back1, use: [hSD01-009], dice: [1]}]
expect: {always: {B.back1: {zone: collab}}}
---
title: Lui remembers Hawkeye
A: {oshi: hBP01-005, used: [ホークアイ], center: {card: hBP06-046, cheer: [red, red, red]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 140}}}
---
title: The prank rabbit keeps the center resting
A: {life: 4, downed_last_turn: [blank], hand: [hBP06-088]}
B: {back: 1}
do: [{support: hBP06-088}, {go_to: main}]
expect: {always: {B.center: {zone: back, resting: true}, B: {center: B.back1}}}
---
title: The prank rabbit's rest lasts one reset step
A: {life: 4, downed_last_turn: [blank], hand: [hBP06-088]}
B: {back: 1}
do: [{support: hBP06-088}, {go_to: main}, {go_to: main}, {go_to: main}]
expect: {always: {B.center: {resting: false}}}
---
title: A real down enables the prank rabbit
turn: {player: B}
A: {center: {card: blank, hp: 30}, back: 1, hand: [hBP06-088]}
B: {center: {card: hSD01-003, cheer: [white]}}
do: [{arts: 1}, {go_to: main}, {support: hBP06-088}]
expect: {always: {B.center: {zone: back}}}
---
title: A down on your own turn does not enable the prank rabbit
A: {center: {card: hSD01-003, cheer: [white], attached: [hBP01-114], hp_left: 10}, back: 1, hand: [hBP06-088]}
do: [{arts: 1}, {go_to: main}, {go_to: main}, {support: hBP06-088}]
expect: {always: {illegal: 4}}
---
title: Flare's swap sets off her move Gift
A: {oshi: hBP05-007, holo_power: 2, collab: hSD01-003, back: [hBP08-088]}
B: {collab: blank}
do: [{skill: normal}]
expect: {always: {B.center: {damage: 20}, B.collab: {damage: 20}, A.back1: {zone: collab}}}
---
title: Flare's Gift is silent when the opponent moves her
A: {life: 4, hand: [hBP03-088]}
B: {back: [hBP08-088]}
do: [{support: hBP03-088}]
expect: {always: {A.center: {damage: 0}, B.back1: {zone: collab}}}
---
title: Flare's Gift works on a real collab
A: {back: [hBP07-085], deck: [1, hSD07-002, 2, 5]}
do: [{collab: A.back1, use: [hBP07-085]}]
expect: {always: {A: {hand: [hSD07-002], archive: 2, holo_power: 1}}}
---
title: Gigi's swap of center and collab
A: {oshi: hSD13-002, holo_power: 1, center: {card: hSD01-003, cheer: [white]}}
B: {center: hBP01-050, collab: blank}
do: [{skill: normal}, {arts: 1, target: B.collab}]
expect: {always: {illegal: 2}}
---
title: Kanade swaps at the end of the turn
A: {oshi: hBP08-007, holo_power: 2, center: {card: hBP03-080, cheer: [yellow]}, back: [hSD05-002]}
do: [{arts: 1}, {go_to: main, use: [hBP08-007]}]
expect: {always: {A: {center: A.back1, holo_power: 0}}}
---
title: Kanade's loan is repaid at the end of the turn
A: {oshi: hBP08-007, holo_power: 1, center: {card: hBP03-080, cheer: [red]}}
do: [{skill: sp}, {go_to: main}]
expect: {always: {A.center: {cheer: 1}, A: {archive: 4}}}
---
title: Kanade's loan sets off Reine's draw
A: {oshi: hBP08-007, holo_power: 1, center: hBP03-080, collab: hBP08-031}
do: [{skill: sp}, {go_to: main}]
expect: {always: {A: {hand: 1}}}
---
title: Kanade's loan is repaid once
A: {oshi: hBP08-007, holo_power: 1, center: {card: hBP03-080, cheer: [red, red, red, red]}}
do: [{skill: sp}, {go_to: main}, {go_to: main}, {go_to: main}]
expect: {always: {A.center: {cheer: 5}}}
---
title: Reine is still in the back when the baton's cheer is archived
A: {center: {card: hBP01-082, cheer: [blue]}, back: [hBP08-031]}
do: [{baton_pass: A.back1}]
expect: {always: {A: {hand: 0}}}
---
title: Reine draws for her own baton pass
A: {center: {card: hBP08-031, cheer: [green, green]}, back: 1}
do: [{baton_pass: A.back1}]
expect: {always: {A: {hand: 1}}}
---
title: Reine draws for the cheer of a holomem sent to the deck
A: {center: hBP08-031, hand: [hBP07-096], back: [{card: hBP03-031, cheer: [red]}]}
do: [{support: hBP07-096}]
expect: {always: {A: {hand: 1, archive: [hBP07-096, red]}}}
---
title: Niko counts cheer archived for a baton pass
A: {center: {card: hBP01-082, cheer: [blue]}, back: [{card: hBP07-088, cheer: [yellow, yellow]}]}
do: [{baton_pass: A.back1}, {arts: 1}]
expect: {always: {B.center: {damage: 80}}}
---
title: Niko's oshi turns archived cheer into damage
A: {oshi: hSD11-001, holo_power: 2, center: {card: hSD11-006, cheer: [yellow, yellow, yellow]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1, use: [hSD11-006, hSD11-001], pick: [3]}]
expect: {always: {B.center: {damage: 250}}}
---
title: Niko's oshi counts cheer from the cheer deck
turn: {number: 2}
A: {oshi: hSD11-001, holo_power: 3, back: [hBP07-087]}
do: [{collab: A.back1, use: [hBP07-087, hSD11-001]}]
expect: {always: {B.center: {damage: 60}}}
---
title: Niko's oshi counts cheer from two holomem
A: {oshi: hSD11-001, holo_power: 2, hand: [hSD11-004], archive: [hSD11-002], center: {card: hSD11-002, cheer: [yellow]}, back: [{card: blank, cheer: [red]}]}
do: [{bloom: hSD11-004, use: [hSD11-004, hSD11-001]}]
expect: {always: {B.center: {damage: 60}}}
---
title: Lui refills her hand at the end of the turn
A: {oshi: hBP08-005, hand: 1, center: hBP01-056, collab: blank}
do: [{go_to: main}]
expect: {always: {A: {hand: 4}}}
---
title: Lui's skill with one card in hand
A: {oshi: hBP08-005, holo_power: 2, hand: 1}
B: {center: hSD01-005}
do: [{skill: normal}]
expect: {always: {A: {hand: 0}, B.center: {damage: 0}}}
---
title: Fugutaro calls a friend and goes under the deck
A: {center: {card: hSD10-002, cheer: [green], attached: [hSD10-013]}, deck: [hSD10-010, 5]}
do: [{arts: 1}, {go_to: main, use: [hSD10-013]}]
expect: {always: {A: {back: 1, deck: 6}, A.center: {attached: []}, B.center: {damage: 40}}}
---
title: Choco's Gift at the end of the opponent's performance
A: {center: hSD01-003}
B: {center: hBP05-055}
do: [{go_to: main, use: [hBP05-055]}]
expect: {always: {B.center: {cheer: 2}}}
---
title: Kanade's Gift after a life is lost
A: {center: {card: hSD01-003, cheer: [white]}}
B: {archive: [red], center: {card: blank, hp: 30}, back: [hBP03-083]}
do: [{arts: 1}, {go_to: main, use: [hBP03-083]}]
expect: {always: {B.back1: {cheer: 3}}}
---
title: Kanade's Gift ignores a life lost in the main step
A: {back: [hBP01-014]}
B: {archive: [red], center: {card: blank, hp: 30}, back: [hBP03-083]}
do: [{collab: A.back1}, {go_to: main, use: [hBP03-083]}]
expect: {always: {B.back1: {cheer: 2}}}
---
title: Haato's return draws once and lifts her Arts
A: {oshi: hBP07-004, holo_power: 2, hand: [hBP07-096], center: {card: hBP07-042, cheer: [red, red]}, back: [hBP03-031, hBP03-031]}
B: {center: {card: blank, hp: 900}}
do: [{skill: normal, pick: [A.back1, A.center]}, {support: hBP07-096}, {arts: 2}]
expect: {always: {B.center: {damage: 240}, A: {hand: 2}}}
---
title: Haato's trip takes the whole stack
A: {oshi: hBP07-004, hand: [hBP07-096], back: [{card: hBP03-032, under: [hBP03-031], attached: [hBP01-114]}]}
do: [{support: hBP07-096}]
expect: {always: {A: {deck: 20, hand: 2, archive: [hBP07-096, hBP01-114], life: 5}}}
---
title: Cecilia rests after her Arts and still deals it
A: {center: {card: hBP08-024, cheer: [green]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 60}, A.center: {resting: true}}}
---
title: Otomo wakes the center for an Arts
A: {hand: [hBP08-107], center: {card: hBP04-028, cheer: [green], resting: true}}
do: [{support: hBP08-107, onto: A.center}, {arts: 1}]
expect: {possible: [{B.center: {damage: 40}}]}
---
title: Cecilia rests after her baton pass
A: {center: {card: hBP08-022, cheer: [green]}, back: 1}
do: [{baton_pass: A.back1}]
expect: {always: {A.center: {zone: back, resting: true}}}
---
title: Korone woken by her oshi
A: {oshi: hBP03-006, holo_power: 2, back: [{card: hBP06-069, cheer: [yellow], resting: true}]}
do: [{skill: normal}, {collab: A.back1}, {arts: 1, by: A.back1}]
expect: {always: {B.center: {damage: 80}}}
---
title: Korone's finger pays for the discount
A: {center: {card: hBP06-070, cheer: [yellow, yellow], attached: [hBP06-099]}}
do: [{activate: hBP06-070, by: A.center}, {arts: 1}]
expect: {always: {B.center: {damage: 170}, A: {deck: 21}}}
---
title: Koyori's test tube can be used twice
A: {center: {card: hBP04-010, cheer: [white, white], attached: [hBP04-097]}, back: [{card: hBP04-008, resting: true}, {card: hBP04-008, resting: true}]}
do: [{activate: hBP04-097, by: A.center}, {activate: hBP04-097, by: A.center}]
expect: {always: {A.back1: {resting: false}, A.back2: {resting: false}, A.center: {cheer: 0}}}
---
title: Fubura's bonus stays when the mascot moves
A: {hand: [hBP02-012], center: {card: hBP02-008, cheer: [white, white, white, white], attached: [hBP02-092]}, back: [hBP02-008]}
do: [{activate: hBP02-092, by: A.center}, {bloom: hBP02-012, onto: A.back1, use: [hBP02-012], pick: [hBP02-092, A.back1]}, {arts: 1}]
expect: {always: {B.center: {damage: 80}}}
---
title: Risu's fans each add 10 once
A: {hand: [hBP03-087, hBP03-087], center: {card: hBP03-075, attached: [hBP03-113, hBP03-113]}, back: [{card: blank, cheer: [yellow, yellow]}]}
do: [{support: hBP03-087, pick: [yellow, A.center]}, {support: hBP03-087, pick: [A.back1, A.center]}, {arts: 1}]
expect: {always: {B.center: {damage: 50}}}
---
title: Mio draws once for two fans
A: {hand: [hBP02-101, hBP02-101], center: hBP07-024}
do: [{support: hBP02-101}, {support: hBP02-101}]
expect: {always: {A: {hand: 1}}}
---
title: Koyori's assistant from the hand pulls a cheer
A: {hand: [hBP04-105], center: hBP04-008, back: [{card: blank, cheer: [red]}]}
do: [{support: hBP04-105, use: [hBP04-105]}]
expect: {always: {A.center: {cheer: [red]}}}
---
title: Live staff attaches a fan from the archive and sets it off
A: {hand: [hBP07-091], archive: [hBP04-105, hBP04-008], center: hBP04-008, back: [{card: blank, cheer: [red, red]}]}
do: [{support: hBP07-091, use: [hBP04-105]}]
expect: {always: {A.center: {cheer: [red], attached: [hBP04-105]}, A: {hand: [hBP04-008]}}}
---
title: Live staff with no holder for the fan
A: {hand: [hBP07-091], archive: [hBP04-105, hBP04-008], center: {card: blank, cheer: [red]}}
do: [{support: hBP07-091}]
expect: {always: {illegal: 1}}
---
title: Calli's scythe mills when attached from hand
A: {hand: [hBP02-088], center: hBP02-056}
do: [{support: hBP02-088}]
expect: {always: {A: {deck: 19}}}
---
title: Nerissa's staff follows a discard once
A: {center: {card: hBP05-061, cheer: [purple, purple, purple], attached: [hBP05-083]}, hand: 3}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1, use: [hBP05-061], pick: [3]}]
expect: {always: {B.center: {damage: 210}}}
---
title: Aki's axe draws when Jobz heals her
A: {center: {card: hBP01-034, cheer: [green], attached: [hBP01-114, hBP01-119], damage: 20}}
do: [{arts: 1}]
expect: {always: {A: {hand: 1}, A.center: {damage: 20}}}
---
title: Aki's new axe counts as a Stone Axe for her oshi
A: {oshi: hBP01-003, holo_power: 2, deck: [hBP05-082, 5], center: {card: hBP01-037, cheer: [green, green, green]}}
do: [{skill: normal, use: [hBP01-003]}, {arts: 1}]
expect: {always: {B.center: {damage: 170}}}
---
title: Aki's down heals before the Stone Axe hurts
A: {oshi: hBP01-003, center: {card: hBP05-027, cheer: [green, green, green], attached: [hBP01-114], damage: 20}}
B: {center: {card: blank, hp: 50}, back: 1}
do: [{arts: 1}]
expect: {always: {A.center: {damage: 10}, A: {hand: 2}}}
---
title: Towa takes the cloak and the holomem is downed for one life
A: {oshi: hBP03-005, center: {card: hBP03-052, cheer: [purple]}}
B: {collab: {card: blank, attached: [hBP08-103], hp_left: 50}}
do: [{arts: 1, use: [hBP03-052]}]
expect: {always: {B: {life: 4, collab: null}}}
---
title: Towa takes the cap and its wearer is downed
A: {oshi: hBP03-005, center: {card: hBP03-052, cheer: [purple], attached: [hBP08-102]}}
B: {collab: {card: hSD01-003, attached: [hBP03-095], hp_left: 30}}
do: [{arts: 1, use: [hBP03-052]}]
expect: {always: {B: {life: 4}, B.center: {damage: 40}}}
---
title: Kanade's HP falls when the 2nd is downed
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP03-015, hp_left: 30}, back: [{card: hBP08-079, hp_left: 50}, blank]}
do: [{arts: 1}]
expect: {always: {B: {life: 3}, B.back1: {zone: archive}}}
---
title: Life cheer cannot save Elizabeth
A: {center: {card: hBP07-042, cheer: [red, red]}}
B: {center: {card: blank, hp: 40}, collab: {card: hSD13-007, hp_left: 40}, back: 1}
do: [{arts: 1}]
expect: {always: {B: {life: 3}}}
---
title: Iofi's skill moves a cheer before the down
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP05-002, holo_power: 1, center: {card: hBP01-052, cheer: [green], hp_left: 10}, back: [hBP01-088]}
do: [{arts: 1, use: [hBP05-002]}]
expect: {always: {B.back1: {cheer: 2}}}
---
title: Cilus draws for a back down
A: {center: {card: hBP05-047, cheer: [blue], attached: [hBP05-086]}}
B: {back: [{card: blank, hp: 10}]}
do: [{arts: 1}]
expect: {always: {A: {hand: 1}, B: {life: 4}}}
---
title: Koyori's Gift takes the card that it has just made holo power
A: {center: {card: hBP04-013, cheer: [white, white, white]}}
B: {center: {card: blank, hp: 50}, back: 1}
do: [{arts: 1}]
expect: {always: {A: {hand: 1, holo_power: 0, deck: 19}}}
---
title: The parka draws once for two downs
A: {center: {card: hBP03-034, cheer: [red, red], attached: [hBP08-102]}}
B: {center: {card: blank, hp: 20}, collab: {card: blank, hp: 20}, back: 1}
do: [{arts: 1, use: [hBP03-034], dice: [1]}]
expect: {always: {A: {hand: 2}, B: {life: 3}}}
---
title: The microphone works for each of two downs
A: {center: {card: hSD17-008, cheer: [blue, blue], attached: [hBP01-115]}}
B: {center: {card: blank, hp: 20}, back: [{card: blank, hp: 10}, blank]}
do: [{arts: 1, pick: [B.back1]}]
expect: {always: {A.center: {cheer: 4}, B: {life: 3}}}
---
title: Miko's fan lets the opponent draw
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP03-025, hp_left: 10, attached: [hBP03-107]}, back: 1}
do: [{arts: 1, use: [hBP03-107]}]
expect: {always: {A: {hand: 1}, B: {hand: 0}}}
---
title: Miko's mascot makes the attacker discard
A: {center: {card: hSD01-003, cheer: [white]}, hand: [hSD01-016, hSD01-017]}
B: {center: {card: hBP03-025, hp_left: 10, attached: [hBP05-085]}, back: 1}
do: [{arts: 1, pick: [hSD01-017]}]
expect: {always: {A: {hand: [hSD01-016]}}}
---
title: Korone's thin dog comes back for holo power
A: {center: {card: hSD01-003, cheer: [white]}}
B: {holo_power: 1, center: {card: hBP03-061, hp_left: 10, attached: [hBP03-103]}, back: 1}
do: [{arts: 1, use: [hBP03-103]}]
expect: {always: {B: {hand: [hBP03-103], holo_power: 0}}}
---
title: Watame's fan gives both cheer to one Watame
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP03-067, hp_left: 10, attached: [hBP03-112], cheer: [yellow, yellow]}, back: [hBP03-067, hBP03-067], life: [red, 4]}
do: [{arts: 1, use: [hBP03-112]}]
expect: {possible: [{B.back1: {cheer: [yellow, yellow, red]}}], never: [{B.back1: {cheer: [yellow]}, B.back2: {cheer: [yellow, red]}}]}
---
title: Shion moves the opponent's cheer before counting
A: {hand: [hBP02-047], center: {card: hBP02-044, cheer: [purple, purple, purple]}}
B: {center: {card: blank, hp: 300, cheer: [white]}, collab: {card: blank, cheer: [red]}}
do: [{bloom: hBP02-047, use: [hBP02-047], dice: [4], pick: [red, B.center]}, {arts: 1}]
expect: {always: {B.center: {damage: 120}, B.collab: {damage: 40}}}
---
title: Shion's SP skill finds no center after a down
A: {oshi: hBP02-005, holo_power: 2, center: {card: hBP02-044, cheer: [purple]}}
B: {center: {card: blank, hp: 30, cheer: [white, white]}, back: 1}
do: [{arts: 1, use: [シオンのすごい魔法]}]
expect: {always: {B: {life: 4}, B.back1: {damage: 0}}}
---
title: Shion's SP skill after her Arts
A: {oshi: hBP02-005, holo_power: 2, center: {card: hBP02-044, cheer: [purple]}}
B: {center: {card: blank, cheer: [white, white]}}
do: [{arts: 1, use: [シオンのすごい魔法]}]
expect: {always: {B.center: {damage: 130}}}
---
title: Botan's fan pays for her Arts
A: {oshi: hBP03-002, center: {card: hBP03-021, cheer: [green, green, green], attached: [hBP03-106]}}
do: [{arts: 1, use: [hBP03-021, hBP03-106]}]
expect: {always: {B.center: {damage: 150}, A.center: {attached: []}}}
---
title: Botan's fan pays for a cheer from the cheer deck
A: {oshi: hBP03-002, back: [{card: hBP03-017, attached: [hBP03-106], damage: 10}]}
do: [{collab: A.back1, use: [hBP03-017, hBP03-106], pick: [A.back1]}]
expect: {always: {A: {cheer_deck: 10}, A.back1: {damage: 0, attached: []}}}
---
title: Botan's fan does not pay a baton pass
A: {center: {card: hBP03-016, attached: [hBP03-106]}, back: 1}
do: [{baton_pass: A.back1, use: [hBP03-106]}]
expect: {always: {illegal: 1}}
---
title: Okayu's mascot pays one of two
A: {center: {card: hSD03-009, cheer: [blue, blue, red, red], attached: [hSD03-013]}}
B: {back: 1}
do: [{arts: 2, use: [hSD03-009, hSD03-013]}]
expect: {always: {A.center: {cheer: [blue, red, red], attached: []}, B.center: {damage: 130}, B.back1: {damage: 30}}}
---
title: Suisei archives all her cheer and deals the damage
A: {center: {card: hBP05-037, cheer: [red, red, blue, blue]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 2}]
expect: {always: {B.center: {damage: 220}, A.center: {cheer: 0}}}
---
title: Ankimo is no cheer for a baton pass
A: {center: {card: hSD01-003, attached: [hBP01-118]}, back: 1}
do: [{baton_pass: A.back1}]
expect: {always: {illegal: 1}}
---
title: Roboco's fans pay and lower
A: {center: {card: hBP08-075, attached: [hBP03-110, hBP03-110]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 130}}}
---
title: Roboco's Gift needs a 1st right under her
A: {center: {card: hBP06-065, under: [hBP03-058, hBP03-057], cheer: [purple, purple, purple]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 140}}}
---
title: Roboco's Gift with a Debut under her
A: {center: {card: hBP06-065, under: [hBP03-057], cheer: [purple, purple, purple]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 90}}}
---
title: Lambduck's discount is one or three
A: {oshi: hBP03-007, center: hBP03-072, collab: hBP06-083}
do: [{arts: 1, by: A.collab}]
expect: {always: {B.center: {damage: 80}}}
---
title: Luna's discount counts the center's knights
A: {center: {card: hBP03-011, attached: [hBP03-105, hBP03-105, hBP03-105]}, collab: {card: hBP05-017, cheer: [white]}}
do: [{arts: 2, by: A.collab}]
expect: {always: {B.center: {damage: 80}}}
---
title: Anya's two Gifts each take one yellow
A: {center: {card: hBP04-078, cheer: [red, red], attached: [hBP04-099]}, collab: hBP04-078}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 170}}}
---
title: Bijou's discount counts colours in both archives
A: {center: {card: hSD12-011, cheer: [purple, purple]}, archive: [red, red]}
B: {archive: [blue, red]}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 110}}}
---
title: Bijou's Arts cannot be reduced by a colour in her archive
A: {center: {card: hBP07-075, cheer: [purple]}, archive: [white]}
B: {center: {card: hSD01-005, attached: [hBP01-121]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 70}}}
---
title: AZKi's bonus is counted after her cost
A: {oshi: hBP07-006, holo_power: 5, center: {card: hBP07-069, cheer: [purple, purple, purple, purple]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 2, use: [hBP07-069]}]
expect: {always: {B.center: {damage: 220}}}
