title: Move a cheer by colour and recipient
A: {oshi: hSD01-001, holo_power: 1, center: {card: blank, cheer: [white, green]}, back: 2}
do: [{skill: リプレイスメント, pick: [green, A.back2]}]
expect: {always: {A.center: {cheer: [white]}, A.back2: {cheer: [green]}}}
---
title: Move a cheer by holder and recipient
A: {oshi: hSD01-001, holo_power: 1, center: {card: blank, cheer: [white]}, back: [{card: blank, cheer: [white]}, blank]}
do: [{skill: normal, pick: [A.back1, A.back2]}]
expect: {always: {A.center: {cheer: [white]}, A.back2: {cheer: [white]}, A.back1: {cheer: []}}}
---
title: Move a cheer by colour to a holomem that has cheer
A: {oshi: hSD01-001, holo_power: 1, center: {card: blank, cheer: [green]}, back: [{card: blank, cheer: [white]}, blank]}
do: [{skill: normal, pick: [green, A.back1]}]
expect: {always: {A.back1: {cheer: [white, green]}}}
---
title: Move a cheer with the recipient named first
A: {oshi: hSD01-001, holo_power: 1, center: {card: blank, cheer: [white, green]}, back: 2}
do: [{skill: normal, pick: [A.back2, green]}]
expect: {always: {A.center: {cheer: [white]}, A.back2: {cheer: [green]}}}
---
title: Send from the archive with the recipient named first
A: {oshi: hBP04-002, holo_power: 2, archive: [red, blue], center: hBP04-020, back: [hBP04-020]}
do: [{skill: normal, pick: [A.back1, blue]}]
expect: {always: {A.back1: {cheer: [blue]}}}
---
title: AZKi spreads three cheer
A: {hand: [hBP01-046], center: {card: hBP01-044, cheer: [white, green, red]}, back: 2}
do: [{bloom: hBP01-046, use: [hBP01-046], pick: [white, A.back1, green, A.back2, red, A.back2]}]
expect: {always: {A.back1: {cheer: [white]}, A.back2: {cheer: [green, red]}}}
---
title: AZKi moves two cheer and stops
A: {hand: [hBP01-046], center: {card: hBP01-044, cheer: [white, green, red]}, back: 2}
do: [{bloom: hBP01-046, use: [hBP01-046], pick: [2, white, A.back1, green, A.back2]}]
expect: {always: {A.back1: {cheer: [white]}, A.back2: {cheer: [green]}, A.center: {cheer: [red]}}}
---
title: Kobo's spread by picks
A: {hand: [hBP03-045], center: {card: hBP01-082, cheer: [blue]}}
B: {back: 3}
do: [{bloom: hBP03-045, use: [hBP03-045], pick: [B.back1, B.back3, B.back3]}]
expect: {always: {B.back1: {damage: 10}, B.back2: {damage: 0}, B.back3: {damage: 20}}}
---
title: Kobo hits three of five
A: {center: {card: hBP01-085, cheer: [blue, blue]}}
B: {back: 5}
do: [{arts: 2, pick: [B.back5, B.back2, B.back4]}]
expect: {always: {B.back1: {damage: 0}, B.back3: {damage: 0}, B.back5: {damage: 10}}}
---
title: Iofi gives one each
A: {archive: [red, blue, green], center: hBP01-052, back: [hBP01-055, hBP01-082]}
do: [{collab: A.back1, use: [hBP01-055], pick: [2, A.center, A.back2, red, blue]}]
expect: {always: {A.center: {cheer: [red]}, A.back2: {cheer: [blue]}, A.back1: {cheer: 0}}}
---
title: Iofi gives one each, written in pairs
A: {archive: [red, blue], center: hBP01-052, back: [hBP01-055, hBP01-082]}
do: [{collab: A.back1, use: [hBP01-055], pick: [blue, A.back2, red, A.center]}]
expect: {possible: [{A.center: {cheer: [red]}, A.back2: {cheer: [blue]}}]}
---
title: Raden's two cheer go to two back holomem
A: {oshi: hBP04-002, center: {card: hBP04-025, cheer: [green, green, red, blue]}, back: 3}
do: [{arts: 1, use: [hBP04-025], pick: [red, A.back3, blue, A.back1]}]
expect: {always: {A.back3: {cheer: [red]}, A.back1: {cheer: [blue]}, B.center: {damage: 170}}}
---
title: Lambduck's event by picks
A: {hand: [hBP06-096], archive: [red, blue], center: hBP04-067, back: [hBP03-067]}
do: [{support: hBP06-096, pick: [A.back1, A.center, red, blue]}]
expect: {always: {A.back1: {cheer: [red]}, A.center: {cheer: [blue]}}}
---
title: Dig takes every singer with use
A: {hand: [hBP01-102], deck: [hBP01-009, hBP01-021, hBP01-024, hBP01-028, 5]}
do: [{support: アイドルマイク, use: [アイドルマイク]}]
expect: {always: {A: {hand: [hBP01-009, hBP01-021, hBP01-028], deck: 6}}}
---
title: Dig takes only the picked singer
A: {hand: [hBP01-102], deck: [hBP01-009, hBP01-021, hBP01-024, hBP01-028, 5]}
do: [{support: hBP01-102, pick: [hBP01-021], decline: [hBP01-009, hBP01-028]}]
expect: {always: {A: {hand: [hBP01-021]}}}
---
title: Dig takes nothing
A: {hand: [hBP01-102], deck: [hBP01-009, hBP01-021, hBP01-024, hBP01-028, 5]}
do: [{support: hBP01-102, decline: [hBP01-102]}]
expect: {always: {A: {hand: [], deck: 9}}}
---
title: Search labels the newcomer
A: {hand: [hBP01-104], deck: [hBP01-009, hBP01-021, 5]}
do: [{support: ふつうのパソコン, pick: [hBP01-021], as: sora}, {collab: sora}]
expect: {always: {A: {collab: sora}, sora: {card: hBP01-021}}}
---
title: Two newcomers by name
A: {hand: [hBP03-086], deck: [hBP01-021, hBP01-021, 5]}
do: [{support: hBP03-086, use: [hBP03-086]}]
expect: {always: {A: {back: [ときのそら, ときのそら 2]}}}
---
title: Friendly PC's second Debut costs a card
A: {hand: [hBP05-074, hSD01-016], deck: [hBP01-021, hBP01-021, 5]}
do: [{support: hBP05-074, use: [hBP05-074]}]
expect: {always: {A: {back: 2, hand: [], deck: 6}}}
---
title: Friendly PC with one place left
A: {hand: [hBP05-074, hSD01-016], back: 4, deck: [hBP01-021, hBP01-021, 5]}
do: [{support: hBP05-074, use: [hBP05-074]}]
expect: {always: {A: {back: 5, hand: [hSD01-016]}}}
---
title: Favourite PC needs matching names
A: {hand: [hBP06-085], deck: [hBP01-021, hBP01-048, hBP01-051, hBP06-097, 5]}
do: [{support: hBP06-085}]
expect: {possible: [{A: {hand: [hBP01-048, hBP01-051, hBP06-097]}}], never: [{A: {hand: {has: [hBP01-021, hBP01-051]}}}]}
---
title: Favourite PC with use finds the pair
A: {hand: [hBP06-085], deck: [hBP01-021, hBP01-048, hBP01-051, hBP06-097, 5]}
do: [{support: hBP06-085, use: [hBP06-085], pick: [hBP01-048]}]
expect: {always: {A: {hand: [hBP01-048, hBP01-051, hBP06-097]}}}
---
title: Two-tone PC
A: {hand: [hBP04-089], center: hBP01-021, back: [hBP01-048, hBP01-056], deck: [hBP01-022, hBP01-049, hBP01-058, 5]}
do: [{support: hBP04-089, use: [hBP04-089], pick: [A.center, A.back2]}]
expect: {always: {A: {hand: [hBP01-022, hBP01-058]}}}
---
title: Custom PC swaps a Debut for its 1st
A: {hand: [hBP02-076, hBP01-021, hBP01-048], deck: [hBP01-022, hBP01-049, hBP01-051, 5]}
do: [{support: hBP02-076, use: [hBP02-076], pick: [hBP01-048]}]
expect: {always: {A: {hand: [hBP01-021, hBP01-049]}}}
---
title: Custom PC with an empty deck
A: {hand: [hBP02-076, hBP01-021], deck: 0}
do: [{support: hBP02-076}]
expect: {always: {A: {hand: [], deck: 1}}}
---
title: Work PC takes one of each
A: {hand: [hBP04-090], deck: [hBP01-021, hBP01-048, hBP01-114, hBP01-116, 5]}
do: [{support: hBP04-090, pick: [hBP01-116, hBP01-048]}]
expect: {always: {A: {hand: [hBP01-116, hBP01-048]}}}
---
title: Chaos shuffle with seven different cards each
A: {hand: [hBP01-009, hBP01-010, hBP01-011, hBP01-012, hBP01-013, hBP01-014, hBP01-015], back: [hBP01-075]}
B: {hand: [hBP01-021, hBP01-022, hBP01-023, hBP01-024, hBP01-025]}
do: [{collab: A.back1}]
expect: {always: {A: {hand: 7}, B: {hand: 5}}}
---
title: Miko's SP skill with six different cards
A: {oshi: hBP03-003, holo_power: 2, hand: [hBP01-009, hBP01-010, hBP01-011, hBP01-012, hBP01-013, hBP01-014], center: hBP03-025}
do: [{skill: sp}]
expect: {possible: [{A: {hand: 6}}, {A: {hand: 5}}], never: [{A: {hand: 4}}]}
---
title: Mio's six cards
A: {oshi: hBP07-003, holo_power: 2, deck: [hBP01-009, hBP01-010, hBP01-011, hBP01-012, hBP01-013, hBP01-014, 5], center: {card: blank, damage: 70}}
do: [{skill: sp}]
expect: {always: {A: {hand: 3}, A.center: {damage: 20}}}
---
title: Mio orders the top and the next draw shows it
A: {oshi: hBP07-003, holo_power: 2, hand: [hBP01-022], center: hBP01-021, deck: [hBP01-009, hBP01-010, hBP01-011, hBP01-012, hBP01-013, hBP01-014, 5]}
do: [{skill: sp, pick: [hBP01-009, hBP01-010, hBP01-011, hBP01-014]}, {bloom: hBP01-022}]
expect: {always: {A: {hand: [hBP01-009, hBP01-010, hBP01-011, hBP01-014]}}}
---
title: Sora's open repeats
A: {center: {card: hBP01-023, cheer: [white, white, white]}}
B: {center: {card: blank, hp: 400}, back: 1}
do: [{arts: 1}]
expect: {possible: [{B: {life: 4}}, {B.center: {damage: 80}}]}
---
title: Baelz returns five of eight
A: {center: {card: hBP06-045, cheer: [red, red]}, archive: [hBP01-009, hBP01-010, hBP01-011, hBP01-012, hBP01-013, hBP01-014, hBP01-015, hBP01-016]}
do: [{arts: 1}]
expect: {possible: [{B.center: {damage: 120}}, {B.center: {damage: 80}}], never: [{B.center: {damage: 70}}]}
---
title: Kiara returns six of ten
A: {center: {card: hBP01-067, cheer: [red, red, red]}, archive: [hBP01-009, hBP01-010, hBP01-011, hBP01-012, hBP01-013, hBP01-014, hBP01-015, hBP01-016, hBP01-017, hBP01-018]}
do: [{arts: 2}]
expect: {always: {B.center: {damage: 180}, A: {archive: 4}}}
---
title: Chihaya returns six kinds of cheer
A: {center: {card: hBP07-035, cheer: [green, green, white, red, blue, purple, yellow]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 160}, A: {hand: 7, cheer_deck: 17}}}
---
title: Flare gathers five
A: {oshi: hBP05-007, holo_power: 2, center: {card: hSD07-002, cheer: [yellow]}, back: [{card: blank, cheer: [white, green]}, {card: blank, cheer: [red, blue]}, {card: blank, cheer: [purple, yellow]}]}
do: [{skill: sp}, {arts: 1}]
expect: {possible: [{B.center: {damage: 80}}, {B.center: {damage: 30}}], never: [{B.center: {damage: 90}}]}
---
title: Calli's matching tags
A: {hand: [hBP02-057, hBP01-009, hBP01-024, hBP01-028], center: hBP02-054}
do: [{bloom: hBP02-057, use: [hBP02-057]}]
expect: {always: {A: {archive: [hBP01-009, hBP01-028], hand: 3}}}
---
title: Calli's sampling takes back what she paid
A: {oshi: hBP02-007, holo_power: 2, hand: [hBP02-054, hBP02-055]}
do: [{skill: normal}]
expect: {always: {A: {hand: [hBP02-054, hBP02-055]}}}
---
title: Calli's sampling with one card in hand
A: {oshi: hBP02-007, holo_power: 2, hand: [hBP02-054], archive: [hBP02-055]}
do: [{skill: normal}]
expect: {always: {A: {hand: [hBP02-054], holo_power: 0}}}
---
title: Chloe's peek, archived by mode
A: {oshi: hBP02-004, holo_power: 1, center: hBP02-035, deck: [hBP01-009, hBP01-010, hBP01-011, 5]}
do: [{skill: normal, pick: [1]}]
expect: {always: {A: {deck: 5}}}
---
title: Holotori's second mode
A: {hand: [hBP08-099], archive: [red], center: {card: hBP01-056, cheer: [red]}}
do: [{support: HOLOTORI, pick: [2]}]
expect: {always: {A.center: {cheer: [red, red]}}}
---
title: Mumei's blunt weapon changes once a game
A: {oshi: hBP01-002, hand: [hBP01-110, hBP01-110]}
B: {center: {card: blank, cheer: [white, white, white, white]}}
do: [{support: hBP01-110, use: [hBP01-110]}, {go_to: main}, {go_to: main}, {support: hBP01-110, use: [hBP01-110], dice: [6]}]
expect: {always: {B.center: {cheer: 3}}}
---
title: Use by the holomem's name
A: {center: {card: hBP01-042, cheer: [green, green]}}
do: [{arts: 2, use: [兎田ぺこら], dice: [4]}]
expect: {always: {B.center: {damage: 90}}}
---
title: Use by label
A: {center: {card: hBP01-042, as: peko, cheer: [green, green]}}
do: [{arts: 2, use: [peko], dice: [4]}]
expect: {always: {B.center: {damage: 90}}}
---
title: Use one copy of a Gift and decline the other by label
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP05-035, hp_left: 10}, collab: hBP05-035, deck: [hBP05-079, hBP05-079, 5]}
do: [{arts: 1, use: [B.collab], decline: [B.center]}]
expect: {always: {B: {hand: [hBP05-079]}}}
---
title: Use a fan by its label
A: {center: {card: hSD01-005, cheer: [white, white]}}
B: {center: {card: hBP03-011, attached: [{card: hBP03-105, as: one}, {card: hBP03-105, as: two}]}}
do: [{arts: 2, use: [two], decline: [one]}]
expect: {always: {one: {zone: center}, two: {zone: archive}}}
---
title: Order of two abilities by ability name
A: {hand: [hSD04-007], archive: [hSD04-013], center: {card: hSD04-002, damage: 30, attached: [hSD04-014]}}
do: [{bloom: hSD04-007, pick: [しょこら], use: [ちょっこーん！]}]
expect: {always: {order: [{kind: bloom, target: A.center}, {kind: standby, player: A}, {kind: standby}, {kind: ability, card: hSD04-014}, {kind: heal, target: A.center, amount: 20}, {kind: ability, ability: ちょっこーん！}]}}
---
title: Steps of a replaced and dealt blow
A: {center: {card: hBP01-040, cheer: [green, green]}}
B: {center: {card: hBP01-017, attached: [hBP01-121]}, oshi: hBP01-002, holo_power: 2}
do: [{arts: 1, use: [文明の守護者]}]
expect: {always: {B.center: {damage: 0}, order: [{kind: arts, player: A, card: hBP01-040, target: B.center}, {kind: replace, player: B, card: hBP01-002, ability: 文明の守護者}]}, never: [{order: [{kind: damage}]}, {order: [{kind: ability}]}]}
---
title: Steps of a Buzz down
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hSD01-006, hp_left: 10}, back: 2, life: [red, blue, 3]}
do: [{arts: 1, pick: [B.back2, B.back1]}]
expect: {always: {B.back2: {cheer: [red]}, B.back1: {cheer: [blue]}, order: [{kind: damage, player: A, amount: 30}, {kind: down, target: B.center, card: hSD01-006}, {kind: life, player: B, target: B.back2}, {kind: life, target: B.back1}]}}
---
title: A life goes to a holomem that a pick also damaged
A: {center: {card: hBP05-047, cheer: [blue]}}
B: {center: {card: blank, hp: 20}, back: 2, life: [red, 4]}
do: [{arts: 1, pick: [B.back2, B.back1]}]
expect: {always: {B.back2: {damage: 10}, B.back1: {cheer: [red]}}}
---
title: The order of downs by pick
A: {center: {card: hBP07-042, cheer: [red, red]}}
B: {center: {card: hBP04-063, hp_left: 40}, collab: {card: hBP04-063, hp_left: 40}, back: 1}
do: [{arts: 1, pick: [B.collab]}]
expect: {always: {order: [{kind: down, target: B.collab}, {kind: down, target: B.center}, {kind: life}, {kind: life}], B: {hand: 2}}}
---
title: The new center and the cheer by picks
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: blank, hp: 30}, back: 2, cheer_deck: [red, 3], life: [blue, 4]}
do: [{arts: 1, pick: [B.back1]}, {go_to: main, pick: [B.back2, B.back2]}]
expect: {always: {B: {center: B.back2}, B.back2: {cheer: [red]}}}
---
title: A support card's steps
A: {hand: [hBP01-112]}
B: {back: 1}
do: [{support: hBP01-112, dice: [4]}]
expect: {always: {order: [{kind: ability, card: hBP01-112, player: A}, {kind: roll, amount: 4, player: A}, {kind: damage, card: hBP01-112, target: B.back1, amount: 20}]}}
---
title: Each damage step names its own source
A: {center: {card: hSD01-003, cheer: [white], attached: [hBP01-114]}}
do: [{arts: 1}]
expect: {always: {order: [{kind: damage, card: hSD01-003, amount: 50}, {kind: standby, card: hBP01-114}, {kind: damage, card: hBP01-114, target: A.center, player: A}, {kind: layer, card: hBP01-114, layer: numbers}]}}
---
title: A declined skill waits but never resolves
A: {oshi: hBP01-007, holo_power: 2, center: {card: hBP01-078, cheer: [blue]}}
B: {back: 1}
do: [{arts: 1, decline: [hBP01-007]}]
expect: {always: {order: [{kind: standby, ability: シューティングスター}]}, never: [{order: [{kind: ability}]}]}
---
title: A deck-out loses in the draw step
B: {deck: 0}
do: [{go_to: main}, {go_to: main}]
expect: {always: {winner: A, order: [{kind: lose, player: B}]}}
---
title: Baton pass cheer by colour
A: {center: {card: hBP01-023, cheer: [white, red, blue]}, back: 1}
do: [{baton_pass: A.back1, pick: [red, blue]}]
expect: {always: {A.center: {cheer: [white]}}}
---
title: Gyudon and Korone's fan make the baton free
A: {hand: [hBP05-075], center: {card: hBP03-066, attached: [hBP03-111]}, back: 1}
do: [{support: hBP05-075, pick: [A.center]}, {baton_pass: A.back1}]
expect: {always: {A: {center: A.back1}}}
---
title: Su's tax stays with the holomem that it was put on
A: {center: {card: hSD11-007, cheer: [blue]}}
B: {center: {card: hSD01-003, cheer: [white]}, back: 1, hand: [hBP01-106], cheer_deck: 0}
do: [{arts: 1}, {go_to: main}, {support: hBP01-106}, {baton_pass: B.center}]
expect: {always: {B: {center: B.center}}}
---
title: Matsuri's two LIMITED cards
A: {oshi: hBP06-008, holo_power: 1, center: {card: hBP06-077, cheer: [yellow, yellow, yellow]}, hand: [hSD01-016, hSD01-016, hSD01-016]}
B: {center: {card: blank, hp: 900}}
do: [{support: hSD01-016}, {skill: sp}, {support: hSD01-016}, {arts: 1}]
expect: {always: {B.center: {damage: 200}}}
---
title: Matsuri's third LIMITED card
A: {oshi: hBP06-008, holo_power: 1, center: hBP06-077, hand: [hSD01-016, hSD01-016, hSD01-016]}
do: [{skill: sp}, {support: hSD01-016}, {support: hSD01-016}, {support: hSD01-016}]
expect: {always: {illegal: 4}}
---
title: Umami returns to the deck and is still once a turn
A: {hand: [hBP07-093, hBP07-093], collab: hBP01-024}
do: [{support: hBP07-093, dice: [1]}, {support: hBP07-093}]
expect: {always: {illegal: 2, A: {deck: 21}}}
---
title: A magic tool does not use up the magic event
A: {hand: [hBP02-087, hBP02-079]}
do: [{support: hBP02-087}, {support: hBP02-079}]
expect: {always: {B.center: {damage: 20}}}
---
title: Choco counts an event that came back to hand
A: {hand: [hSD04-013], center: {card: hSD04-009, cheer: [purple, purple, purple]}, collab: {card: hSD04-008, cheer: [purple, purple, purple]}}
B: {center: {card: blank, hp: 900}}
do: [{support: hSD04-013, pick: [A.center]}, {arts: 2, by: A.collab, use: [hSD04-008]}, {arts: 2}]
expect: {always: {B.center: {damage: 200}}}
---
title: Justice returns Gigi's stack for both bonuses
A: {hand: [hSD13-017], center: {card: hSD13-013, under: [hSD13-010, hSD13-008], cheer: [yellow, yellow, yellow, yellow], attached: [hSD13-018]}}
B: {center: {card: blank, hp: 900}}
do: [{support: hSD13-017, pick: [2]}, {arts: 1}]
expect: {always: {B.center: {damage: 240}, A: {hand: 2}}}
---
title: Elizabeth's SP skill
A: {oshi: hSD13-001, holo_power: 3, archive: [hSD13-007, red, red, red]}
do: [{skill: sp, as: liz, pick: [3]}]
expect: {always: {liz: {hp: 210, cheer: 3}}}
---
title: Elizabeth's SP skill on a full stage
A: {oshi: hSD13-001, holo_power: 3, back: 5, archive: [hSD13-007, red]}
do: [{skill: sp}]
expect: {always: {A: {archive: {has: [hSD13-007, red]}}}}
---
title: Gigi's SP skill gives cheer to the newcomers too
A: {oshi: hSD13-002, holo_power: 3, deck: [hSD13-013, hSD13-013, 5], archive: [red, red, red]}
do: [{skill: sp, use: [hSD13-002]}]
expect: {always: {A.center: {cheer: [red]}, ジジ・ムリン: {cheer: [red]}, ジジ・ムリン 2: {cheer: [red]}}}
---
title: Gigi's SP skill with too little cheer
A: {oshi: hSD13-002, holo_power: 3, back: 2, archive: [red]}
do: [{skill: sp, pick: [A.back2]}]
expect: {always: {A.back2: {cheer: [red]}, A.center: {cheer: 0}}}
---
title: Flow Glow's three cheer
A: {hand: [hSD10-011], archive: [red, red, red], center: hSD10-002, collab: hSD10-002}
do: [{support: hSD10-011}]
expect: {possible: [{A.center: {cheer: 2}, A.collab: {cheer: 1}}, {A.center: {cheer: 1}}], never: [{A.center: {cheer: 3}}, {A.collab: {cheer: 0}}]}
---
title: Bijou draws by colours archived
A: {oshi: hSD12-002, holo_power: 2, cheer_deck: [red, 3]}
B: {cheer_deck: [blue, 3]}
do: [{skill: normal}]
expect: {always: {A: {hand: 2, archive: {has: [red], lacks: [blue]}}, B: {archive: [blue]}}}
---
title: Chloe feeds the opponent's center
A: {oshi: hBP02-005, back: [hBP06-055]}
B: {archive: [red, red, blue, blue]}
do: [{collab: A.back1, pick: [red, red, blue]}]
expect: {always: {B.center: {cheer: [red, red, blue]}}}
---
title: Lui hands the opponent their holo power
turn: {number: 2}
A: {oshi: hBP08-005, back: [hBP08-061]}
B: {holo_power: [hSD01-016]}
do: [{collab: A.back1}]
expect: {always: {B: {hand: [hSD01-016], holo_power: 0}}}
---
title: Robot shuffles both hands
A: {life: 3, hand: [hBP07-094, 2]}
B: {hand: 7}
do: [{support: hBP07-094}]
expect: {always: {A: {hand: 4, deck: 18}, B: {hand: 4, deck: 23}}}
---
title: Zeta's SP skill with two mascots and two fans
A: {oshi: hBP07-002, holo_power: 2, archive: [hBP07-105, hBP01-116, hBP07-108, hBP07-108], center: hBP01-025}
B: {center: {card: blank, hp: 900}}
do: [{skill: sp, pick: [hBP07-105, hBP07-108, hBP07-108]}, {arts: 2}]
expect: {always: {B.center: {damage: 170}}}
---
title: Noel's Arts frees the collab
A: {center: {card: hBP07-022, cheer: [white]}, collab: {card: hBP05-012, cheer: [white]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1, pick: [A.collab]}, {arts: 2, by: A.collab}]
expect: {always: {B.center: {damage: 180}}}
---
title: Flare's die equals her life
A: {life: 3, center: {card: hBP05-067, cheer: [yellow, yellow, yellow]}}
do: [{arts: 1, use: [みんなに笑っててほしいから], decline: [カラフルストリーム], dice: [3]}]
expect: {always: {B.center: {damage: 180}, A: {hand: 1}}}
---
title: Shiori's holo power goes to the bottom
A: {oshi: hSD12-001, holo_power: [hBP04-050, hSD01-016], center: {card: hBP04-053, cheer: [blue, blue, blue]}}
do: [{arts: 1, use: [hBP04-053]}, {go_to: main}, {go_to: main}, {skill: normal}]
expect: {always: {B.center: {damage: 90}, A: {archive: [hSD01-016]}}}
---
title: Kronii draws from the bottom
A: {oshi: hBP07-005, holo_power: 2, deck: [5, hBP01-009, hBP01-010]}
do: [{skill: normal, pick: [hBP01-009]}]
expect: {always: {A: {hand: [hBP01-010]}}}
---
title: An extra turn lets a placed holomem Bloom
A: {oshi: hBP07-005, holo_power: 4, center: hBP07-055, hand: [hBP01-021, hBP01-022]}
do: [{place: hBP01-021, as: s}, {skill: sp}, {go_to: main}, {bloom: hBP01-022, onto: s}]
expect: {always: {s: {card: hBP01-022}}}
---
title: Cecilia's Gift draws once for two arrivals
A: {center: hSD13-014, hand: [hSD13-003, hSD13-003]}
do: [{place: hSD13-003}, {place: hSD13-003}]
expect: {always: {A: {hand: 1}}}
