title: A once-a-turn event under used is spent
A: {hand: [hSD17-010], used: [ステラ]}
B: {back: [hSD01-005]}
do: [{support: ステラ}]
expect: {always: {illegal: 1}}
---
title: An event under used counts for an Arts
A: {used: [限界飯], center: {card: hBP04-033, cheer: [red, red]}}
B: {collab: blank}
do: [{arts: 2}]
expect: {always: {B.collab: {damage: 20}}}
---
title: A LIMITED card under used takes the turn's allowance
A: {used: [春先のどか], hand: [hSD01-016]}
do: [{support: hSD01-016}]
expect: {always: {illegal: 1}}
---
title: A Bloom effect that is limited by name under used
A: {hand: [hBP02-032], center: hBP02-028, deck: [hBP02-030, 5], used: [宝鐘の海賊団]}
do: [{bloom: hBP02-032, use: [hBP02-032]}]
expect: {always: {A: {hand: []}}}
---
title: A spent Upao does not hit back
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP01-011, attached: [うぱお]}, used: [うぱお]}
do: [{arts: 1}]
expect: {always: {A.center: {damage: 0}}}
---
title: A spent Upao hits back again two turns on
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP01-011, attached: [うぱお]}, used: [うぱお]}
do: [{go_to: main}, {go_to: main}, {arts: 1}]
expect: {always: {A.center: {damage: 20}}}
---
title: A spent oshi skill comes back in the opponent's turn
A: {oshi: hBP03-008, holo_power: 2, used: [normal], center: {card: hBP03-073, hp_left: 10}, back: 1}
B: {center: {card: hSD01-003, cheer: [white]}}
do: [{go_to: main}, {arts: 1, use: [hBP03-008]}]
expect: {always: {A: {hand: 1}}}
---
title: Raora's search with no collab finds nothing
A: {oshi: hBP06-001, holo_power: 2, center: hBP06-009, deck: [hBP06-009, 5]}
do: [{skill: normal, use: [hBP06-001]}]
expect: {always: {A: {hand: []}}}
---
title: Raora's search follows either name of the collab
A: {oshi: hBP06-001, holo_power: 2, center: hBP06-009, collab: hSD01-013, deck: [hBP01-044, 5]}
do: [{skill: normal, use: [hBP06-001]}]
expect: {always: {A: {hand: [hBP01-044]}}}
---
title: Raora comes back from the collab active
A: {oshi: hBP06-001, holo_power: 1, collab: hBP06-009}
do: [{skill: sp}, {go_to: main}, {go_to: main}]
expect: {always: {A.collab: {zone: back, resting: false}}}
---
title: Mococo stays active only behind Fuwawa
turn: {player: B}
A: {center: null, collab: hBP03-039, back: [hBP03-040]}
do: [{go_to: main}]
expect: {always: {A.collab: {resting: true}, A: {center: A.back1}}}
---
title: Flare's search skips every name on stage
A: {center: hSD01-013, back: [{card: hBP05-063, cheer: [yellow]}], deck: [1, hBP01-044, hBP01-021, hBP01-024, 3]}
do: [{collab: A.back1, use: [hBP05-063]}]
expect: {always: {A: {hand: [hBP01-024]}}}
---
title: Subaru's search by the oshi's name finds only a Debut of that name
A: {oshi: hBP03-004, back: [{card: hBP06-078, cheer: [yellow]}], deck: [1, hBP03-050, hBP03-040, 3]}
do: [{collab: A.back1, use: [hBP06-078]}]
expect: {always: {A: {hand: []}}}
---
title: Sora's Gift counts for herself and twice with two
A: {center: {card: hBP05-013, cheer: [white, white]}, collab: hBP05-013}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 150}}}
---
title: Iroha's Gifts lift each other
A: {center: {card: hBP06-025, cheer: [green, green]}, collab: hBP06-025}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 70}}}
---
title: Calli's Gift from the collab lifts the center
A: {center: {card: hBP02-062, cheer: [purple, purple]}, collab: {card: hBP04-062, attached: [hBP02-088]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 90}}}
---
title: Okayu's Gift lifts a Spot with the name
A: {center: hSD03-008, collab: {card: hSD03-010, cheer: [blue]}}
do: [{arts: 1, by: A.collab}]
expect: {always: {B.center: {damage: 50}}}
---
title: Cecilia's bonus lapses when the last JP holomem is downed
A: {center: {card: hSD01-003, cheer: [white]}, collab: {card: hBP04-031, cheer: [green, green]}}
B: {center: {card: hBP01-009, hp_left: 10}, collab: hBP01-029}
do: [{arts: 1}, {arts: 1, by: A.collab, target: B.collab}]
expect: {always: {B.collab: {damage: 80}}}
---
title: Subaru counts both stages up to eight
A: {center: {card: hBP04-072, cheer: [yellow, yellow, yellow, yellow, yellow]}}
B: {center: {card: blank, cheer: [white, white, white, white, white]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 180}}}
---
title: Reine's colours are counted at her SP skill
A: {oshi: hBP02-002, holo_power: 4, center: {card: hBP02-020, cheer: [green, green]}, cheer_deck: [red, 3]}
do: [{skill: sp}, {skill: normal, pick: [green, red]}, {arts: 1}]
expect: {always: {B.center: {damage: 70}}}
---
title: Blank cheer have no colour to count
A: {center: {card: hBP02-023, cheer: [green, 3]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 120}}}
---
title: Kanade's lead is counted after the life cheer
A: {center: {card: hSD01-003, cheer: [white]}, collab: {card: hBP08-083, cheer: [yellow, yellow, yellow]}}
B: {center: {card: blank, hp: 30}, collab: {card: blank, hp: 900}}
do: [{arts: 1}, {arts: 1, by: A.collab}]
expect: {always: {B.collab: {damage: 180}}}
---
title: Korone's lost life counts from her oshi's
A: {oshi: hSD01-002, life: 3, center: {card: hBP03-064, cheer: [yellow, yellow]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 70}}}
---
title: Ayame's collab Arts needs low life
A: {life: 3, collab: {card: hBP06-039, cheer: [red, red]}}
do: [{arts: 1, by: A.collab}]
expect: {always: {illegal: 1}}
---
title: Ayame archives three cheer
A: {oshi: hBP06-004, center: {card: hBP06-039, cheer: [red, red]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1, use: [hBP06-039], pick: [3]}]
expect: {always: {B.center: {damage: 200}, A: {cheer_deck: 7}}}
---
title: Ayame's cheer deck is too short for three
A: {oshi: hBP06-004, cheer_deck: 2, center: {card: hBP06-039, cheer: [red, red]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1, use: [hBP06-039]}]
expect: {possible: [{B.center: {damage: 160}}, {B.center: {damage: 120}}], never: [{B.center: {damage: 200}}, {B.center: {damage: 80}}]}
---
title: Ayame's sword pulls out a collab, which makes no holo power
A: {life: 1, back: [{card: hBP06-036, cheer: [red], attached: [hBP06-098]}]}
B: {back: 1}
do: [{collab: A.back1, decline: [hBP06-036]}]
expect: {always: {B.back1: {zone: collab}, B: {holo_power: 0}}}
---
title: Polka's archive counts the cards she has just milled
A: {archive: 7, center: {card: hBP05-033, cheer: [red, red]}}
do: [{arts: 1, use: [hBP05-033], dice: [3]}]
expect: {always: {B.center: {damage: 50}}}
---
title: Polka trades her hand for fans
A: {hand: [hBP05-034, 2], archive: [hBP01-126, hBP01-126, hBP01-126], center: hBP01-069}
do: [{bloom: hBP05-034, use: [hBP05-034], pick: [2]}]
expect: {always: {A: {hand: [hBP01-126, hBP01-126]}}}
---
title: Polka's trade needs the center
A: {hand: [hBP05-034, 2], archive: [hBP01-126], back: [hBP01-069]}
do: [{bloom: hBP05-034, use: [hBP05-034]}]
expect: {always: {A: {hand: 2, archive: [hBP01-126]}}}
---
title: Polka takes back the fan that she has just discarded
A: {hand: [hBP05-034, hBP01-126], center: hBP01-069}
do: [{bloom: hBP05-034, use: [hBP05-034]}]
expect: {possible: [{A: {hand: [hBP01-126]}}], never: [{A: {hand: []}}]}
---
title: Luna's knights turn into cheer
A: {oshi: hBP03-001, hand: [hBP06-031], center: {card: hBP06-029, attached: [hBP03-105, hBP03-105]}}
do: [{bloom: hBP06-031, use: [hBP06-031], pick: [2]}]
expect: {always: {A.center: {cheer: 2, attached: []}}}
---
title: Bijou trades her whole hand for new cards
A: {hand: [hBP04-066, hBP04-066, 2], center: hBP04-064}
do: [{bloom: hBP04-066, use: [hBP04-066]}]
expect: {always: {A: {hand: 3, archive: 3}}}
---
title: Laplus needs a card to discard before her dice
A: {hand: [hBP04-059], center: hBP04-056}
do: [{bloom: hBP04-059, use: [hBP04-059]}]
expect: {never: [{order: [{kind: roll}]}]}
---
title: Shiori's damage spares a Debut
A: {center: {card: hSD12-007, cheer: [blue, blue, blue]}, back: [hBP04-050]}
B: {back: [hSD01-005]}
do: [{arts: 1}]
expect: {always: {B.back1: {damage: 20}, B.center: {damage: 110}}}
---
title: Su's special damage follows the baton cost
A: {back: [{card: hSD11-009, cheer: [blue, blue]}]}
B: {center: hBP01-067}
do: [{collab: A.back1}, {arts: 1, by: A.back1}]
expect: {always: {B.center: {damage: 150}}}
---
title: Su's SP skill copies the center's damage
A: {oshi: hBP08-004, holo_power: 2}
B: {center: {card: blank, damage: 90}, back: [{card: hSD01-003, attached: [hBP03-095]}, blank]}
do: [{skill: sp, pick: [B.back2]}]
expect: {always: {B.back2: {damage: 90}}}
---
title: Su's SP skill with no center does nothing
A: {oshi: hBP08-004, holo_power: 2}
B: {center: null, back: 1}
do: [{skill: sp}]
expect: {always: {B.back1: {damage: 0}, A: {holo_power: 0}}}
---
title: Ririka's collab Arts falls back on the center
A: {collab: {card: hBP06-047, cheer: [red]}}
do: [{arts: 1, by: A.collab}]
expect: {always: {B.center: {damage: 120}}}
---
title: Ririka's food makes an Arts payable and adds its damage
A: {hand: [hBP04-091], center: {card: hBP04-037, cheer: [red, red]}}
B: {center: {card: blank, hp: 900}}
do: [{support: hBP04-091}, {arts: 1}]
expect: {always: {B.center: {damage: 160}}}
---
title: Frontier Spirit does not count itself
A: {hand: [hBP07-100], archive: [hBP07-100, hBP01-044, red, red], center: hBP01-044}
do: [{support: hBP07-100}]
expect: {always: {A.center: {cheer: [red]}, A: {hand: [hBP01-044]}}}
---
title: Choco's hamburg does not count itself
A: {hand: [hBP08-097], archive: [hSD04-013, red], center: {card: blank, damage: 30}}
do: [{support: hBP08-097}]
expect: {always: {A.center: {damage: 10, cheer: []}}}
---
title: Laplus's event draws four after she was downed
turn: {player: B}
A: {hand: [hBP07-099], center: {card: hBP04-054, hp_left: 10}, back: 1, deck: 20}
B: {center: {card: hSD01-003, cheer: [white]}}
do: [{arts: 1}, {go_to: main}, {support: hBP07-099}]
expect: {always: {A: {hand: 5}}}
---
title: A holomem that Rise from the ashes saved was still downed
turn: {player: B}
A: {oshi: hBP01-006, holo_power: 2, life: 4, hand: [hBP05-079], archive: [red], center: {card: hBP01-056, hp_left: 10}, back: 1, cheer_deck: 0}
B: {center: {card: hSD01-003, cheer: [white]}}
do: [{arts: 1, use: [hBP01-006]}, {go_to: main}, {support: hBP05-079}]
expect: {always: {A.back1: {cheer: [red]}}}
---
title: Mio's fortune counts the support cards revealed
A: {oshi: hBP07-003, hand: [hBP07-098], deck: [hSD01-016, hBP01-009, hBP01-114, 5], center: {card: hBP02-025, cheer: [green]}}
do: [{support: hBP07-098}, {arts: 1}]
expect: {always: {B.center: {damage: 70}}}
---
title: Mio's mascot leaves and she is downed after the return
A: {archive: [hBP01-009], back: [{card: hBP02-024, attached: [hBP07-106], hp_left: 20}]}
do: [{collab: A.back1, use: [hBP07-106]}]
expect: {always: {A: {hand: [hBP01-009], life: 4}}}
---
title: Fubuki's second mascot must have another name
A: {hand: [hBP02-089], center: {card: hBP02-013, attached: [hBP02-089]}}
do: [{support: hBP02-089, onto: A.center}]
expect: {always: {illegal: 1}}
---
title: Fubuki keeps the picked mascot on Blooming
A: {hand: [hBP04-014], center: {card: hBP02-013, attached: [hBP01-116, hBP02-089], damage: 190}, back: 1}
do: [{bloom: hBP04-014, pick: [hBP01-116], decline: [hBP04-014]}]
expect: {always: {A.center: {hp_left: 10, attached: [hBP01-116]}}}
---
title: Raora's Arts is free until Chattino comes
A: {center: hBP08-019, deck: [hBP06-100, 5]}
do: [{arts: 1, use: [hBP08-019]}]
expect: {always: {A.center: {hp: 160, attached: [hBP06-100]}, B.center: {damage: 10}}}
---
title: A mascot fetched by the Arts adds to that Arts
A: {center: {card: hBP07-079, cheer: [yellow]}, deck: [hBP04-102, 5]}
do: [{arts: 1, use: [hBP07-079]}]
expect: {always: {B.center: {damage: 40}}}
---
title: A fan fetched by Luna's Arts
A: {center: {card: hBP03-009, cheer: [white]}, deck: [hBP03-105, 5], back: 1}
do: [{arts: 1, use: [hBP03-009]}]
expect: {always: {A.center: {attached: [hBP03-105]}}}
---
title: Korone's 1st leaves from under her for a 2nd
A: {center: {card: hBP03-066, under: [hBP03-063, hBP03-061], cheer: [yellow, yellow, yellow]}}
B: {center: hBP01-067}
do: [{arts: 1, use: [hBP03-066]}]
expect: {always: {B.center: {damage: 170}, A.center: {under: [hBP03-061]}}}
---
title: Gigi with no Debut left cannot be rewound
A: {back: [hBP01-095]}
B: {back: [{card: hSD13-013, under: [hSD13-010], damage: 50}]}
do: [{collab: A.back1}]
expect: {always: {B.back1: {card: hSD13-013, damage: 50}}}
---
title: Okayu swaps in a hurt holomem and draws
A: {oshi: hBP05-004, holo_power: 3, center: hBP05-041}
B: {back: [blank, {card: blank, damage: 10}]}
do: [{skill: sp, use: [hBP05-004]}]
expect: {always: {B: {center: B.back2}, A: {hand: 3}}}
---
title: A swap moves Kotori's guard away
A: {oshi: hSD01-001, holo_power: 2, center: {card: hBP05-047, cheer: [blue]}}
B: {center: {card: blank, attached: [hBP01-121]}, back: 1}
do: [{skill: sp}, {arts: 1}]
expect: {always: {B.center: {damage: 10}, B.back1: {damage: 20}}}
---
title: Flare's heal goes to the holomem that left the center
A: {oshi: hSD07-001, holo_power: 1, center: {card: blank, damage: 50}, back: [{card: blank, damage: 50}]}
do: [{skill: sp}]
expect: {always: {A.center: {damage: 20}, A.back1: {damage: 50}}}
---
title: A center that steps back and collabs can use its Arts there
A: {center: {card: hSD01-003, cheer: [white, white]}, back: [{card: hSD01-003, cheer: [white]}]}
do: [{baton_pass: A.back1}, {collab: A.center}, {arts: 1}, {arts: 1, by: A.center}]
expect: {always: {B.center: {damage: 60}}}
---
title: Upao with no center to hit does nothing
A: {center: null, collab: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP01-011, attached: [hBP01-116]}}
do: [{arts: 1, by: A.collab}]
expect: {always: {A.collab: {damage: 0}}}
---
title: Both last holomem downed by one Arts and its answer
A: {center: {card: hSD01-003, cheer: [white], attached: [hBP01-114], hp_left: 10}}
B: {center: {card: blank, hp: 30}}
do: [{arts: 1}]
expect: {always: {winner: A}}
