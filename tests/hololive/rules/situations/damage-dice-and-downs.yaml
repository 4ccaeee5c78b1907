title: Kanata's extra life needs 50 over what was left
A: {center: {card: hBP01-014, cheer: [white, white, white]}}
B: {center: {card: blank, hp: 60}, back: 1}
do: [{arts: 1}]
expect: {always: {B: {life: 4}}}
---
title: Kanata's overkill counts tokkou
A: {center: {card: hBP01-014, cheer: [white, white, white]}}
B: {center: hBP01-056, back: 1}
do: [{arts: 1}]
expect: {always: {B: {life: 3}}}
---
title: Kanata's overkill is measured after reductions
A: {center: {card: hBP01-014, cheer: [white, white, white]}}
B: {center: {card: blank, hp: 50, attached: [hBP01-121]}, back: 1}
do: [{arts: 1}]
expect: {always: {B: {life: 4}}}
---
title: Aki's shield stops Kanata's extra life but not the down's
A: {center: {card: hBP01-014, cheer: [white, white, white]}}
B: {center: {card: blank, hp: 50}, collab: hBP03-022}
do: [{arts: 1, use: [異国の世界の姿]}]
expect: {always: {B: {life: 4}}}
---
title: Aki's shield lasts after she is downed
A: {center: {card: hBP01-014, cheer: [white, white, white]}}
B: {center: {card: hBP03-022, hp_left: 50}, back: 1}
do: [{arts: 1, use: [hBP03-022]}]
expect: {always: {B: {life: 3}}}
---
title: Aki's shield is too late for a main-step Fubuki skill
A: {oshi: hBP02-001, holo_power: 2, center: {card: hSD01-003, attached: [hBP01-116]}, back: [{card: hBP01-014, attached: [hBP01-117]}]}
B: {center: {card: blank, hp: 50}, collab: hBP03-022}
do: [{collab: A.back1, use: [フブキングダム], dice: [1]}]
expect: {always: {B: {life: 3}}}
---
title: Fubuki's skill works on a down that costs no life
A: {oshi: hBP02-001, holo_power: 2, hand: [hBP01-013], center: {card: hBP01-009, attached: [hBP01-116]}, back: [{card: blank, attached: [hBP01-117]}]}
B: {center: {card: blank, hp: 30}, back: 1}
do: [{bloom: hBP01-013, use: [hBP02-001], dice: [3]}]
expect: {always: {B: {life: 4}}}
---
title: Mumei's two-card bonus counts her own Arts
A: {center: {card: hBP01-020, cheer: [white, white, white]}, collab: {card: hSD01-003, cheer: [white]}, back: 3}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1}, {arts: 1, by: A.collab}]
expect: {always: {B.center: {damage: 160}}}
---
title: Kiara counts the archive before returning six
A: {center: {card: hBP01-067, cheer: [red, red, red]}, archive: [hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, hBP01-062, red]}
do: [{arts: 2}]
expect: {always: {B.center: {damage: 150}, A: {deck: 26, archive: 2}}}
---
title: Kiara returns what there is
A: {center: {card: hBP01-067, cheer: [red, red, red]}, archive: [hBP01-062, hBP01-063]}
do: [{arts: 2}]
expect: {always: {B.center: {damage: 100}, A: {deck: 22, archive: []}}}
---
title: Lui's holo power pays for her Arts with no hand
A: {oshi: hBP01-005, holo_power: 3, center: {card: hBP01-061, cheer: [red, red, red]}}
do: [{arts: 1, use: [ホークレイヴ, 女幹部の采配], pick: [3]}]
expect: {always: {B.center: {damage: 120}, A: {holo_power: 0}}}
---
title: Lui's holo power does not pay for a purple Lui
A: {oshi: hBP01-005, holo_power: 3, center: {card: hBP08-066, cheer: [red]}}
do: [{arts: 1, use: [hBP08-066, hBP01-005]}]
expect: {always: {B.center: {damage: 60}, A: {holo_power: 3}}}
---
title: Lui's holo power pays half of a two-card cost
A: {oshi: hBP01-005, holo_power: 1, hand: 1, center: {card: hBP03-035, cheer: [red, red]}}
do: [{arts: 1, use: [hBP03-035, hBP01-005]}]
expect: {always: {A: {holo_power: 0, hand: 3, archive: 2}}}
---
title: Lui's holo power stands in for a compulsory discard
A: {oshi: hBP01-005, holo_power: 1, hand: [hBP06-042, hSD01-016], center: hBP06-040}
do: [{bloom: hBP06-042, use: [hBP01-005]}]
expect: {always: {A: {holo_power: 0, hand: [hSD01-016, blank]}}}
---
title: Kobo's oshi skill follows the cheer cost
A: {oshi: hBP01-008, holo_power: 1, center: {card: hBP01-087, cheer: [blue, blue]}}
B: {back: 1}
do: [{arts: 1, use: [hBP01-087, hBP01-008], pick: [B.back1]}]
expect: {always: {B.back1: {damage: 40}, B.center: {damage: 40}}}
---
title: Kobo's oshi skill does not follow a baton pass
A: {oshi: hBP01-008, holo_power: 1, center: {card: hBP01-082, cheer: [blue]}, back: 1}
do: [{baton_pass: A.back1, use: [hBP01-008]}]
expect: {always: {A: {holo_power: 1}, B.center: {damage: 0}}}
---
title: Kobo's oshi skill does not follow the mascot that stood in
A: {oshi: hBP01-008, holo_power: 1, center: {card: hSD03-006, cheer: [blue, blue], attached: [hSD03-013]}}
B: {back: 1}
do: [{arts: 2, use: [hSD03-006, hSD03-013, hBP01-008]}]
expect: {always: {A: {holo_power: 1}, B.center: {damage: 50}, A.center: {cheer: 2}}}
---
title: Kobo adds up the back's damage
A: {center: {card: hBP01-087, cheer: [blue, blue, blue]}}
B: {back: [{card: blank, damage: 30}, {card: blank, damage: 50}], collab: {card: blank, damage: 10}}
do: [{arts: 2, target: B.collab, use: [hBP01-087]}]
expect: {always: {B.center: {damage: 80}, B.collab: {damage: 50}}}
---
title: Comet after a no-life hit costs life
A: {oshi: hBP01-007, holo_power: 2, center: {card: hBP01-076, cheer: [blue]}}
B: {back: [{card: blank, hp: 60}]}
do: [{arts: 1, use: [ほうき星], decline: [シューティングスター]}]
expect: {always: {B: {life: 4, back: []}}}
---
title: Comet cannot hit a holomem that is already downed
A: {oshi: hBP01-007, holo_power: 2, center: {card: hBP01-076, cheer: [blue]}}
B: {back: [{card: blank, hp: 10}, blank]}
do: [{arts: 1, pick: [B.back1], use: [ほうき星], decline: [シューティングスター]}]
expect: {always: {B: {life: 5}, B.back2: {damage: 0}}}
---
title: Shooting Star then Comet
A: {oshi: hBP01-007, holo_power: 4, center: {card: hBP01-078, cheer: [blue, blue]}}
B: {back: 1}
do: [{arts: 2, use: [hBP01-007]}]
expect: {always: {B.back1: {damage: 100}, A: {holo_power: 0}}}
---
title: Shooting Star copies the reduced damage
A: {oshi: hBP01-007, holo_power: 2, center: {card: hBP01-078, cheer: [blue, blue]}}
B: {center: {card: blank, attached: [hBP01-121]}, back: 1}
do: [{arts: 2, use: [シューティングスター]}]
expect: {always: {B.back1: {damage: 40}}}
---
title: Shooting Star may copy either hit
A: {oshi: hBP01-007, holo_power: 2, center: {card: hBP05-041, cheer: [blue]}}
B: {back: 1}
do: [{arts: 1}]
expect: {possible: [{B.back1: {damage: 10}}, {B.back1: {damage: 20}}, {B.back1: {damage: 0}}], never: [{B.back1: {damage: 30}}]}
---
title: Comet picks one of three hit in the back
A: {oshi: hBP01-007, holo_power: 2, center: {card: hBP01-085, cheer: [blue, blue]}}
B: {back: 3}
do: [{arts: 2, decline: [シューティングスター]}]
expect: {possible: [{B.back3: {damage: 60}, B.back1: {damage: 10}}, {B.back1: {damage: 60}}], never: [{B.back1: {damage: 60}, B.back2: {damage: 60}}]}
---
title: Suisei's down by effect sets off her microphone
A: {cheer_deck: [red, 5], back: [{card: hBP01-080, attached: [hBP01-115]}]}
B: {back: [{card: blank, damage: 40}]}
do: [{collab: A.back1, use: [hBP01-080], dice: [5]}]
expect: {always: {B: {life: 5, back: []}, A.back1: {cheer: [red]}}}
---
title: A cloak costs life after a down by effect
A: {back: [hBP01-080]}
B: {back: [{card: blank, damage: 40, attached: [hBP08-103]}]}
do: [{collab: A.back1, use: [hBP01-080], dice: [5]}]
expect: {always: {B: {life: 4, back: []}}}
---
title: Rewind returns a mascot and keeps cheer
A: {back: [hBP01-095]}
B: {back: [{card: hBP01-023, under: [hSD01-005, hSD01-003], cheer: [white, white], attached: [hBP01-118, hBP01-114], damage: 100}]}
do: [{collab: A.back1}]
expect: {always: {B.back1: {card: hSD01-003, damage: 0, cheer: [white, white], attached: []}, B: {hand: 4}}}
---
title: Sora's repeat takes the Stone Axe each time
A: {center: {card: hBP01-023, cheer: [white, white, white], attached: [hBP01-114]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1, use: [hBP01-023], dice: [1, 3, 2]}]
expect: {always: {B.center: {damage: 300}, A.center: {damage: 30}}}
---
title: Sora's repeat stops when Upao downs her
A: {center: {card: hBP01-023, cheer: [white, white, white], hp_left: 20}, back: 1}
B: {center: {card: hBP01-014, attached: [hBP01-116]}}
do: [{arts: 1, use: [hBP01-023], dice: [1, 2]}]
expect: {always: {B.center: {damage: 80}, A: {life: 4}}}
---
title: Upao hits once a turn against a repeat
A: {center: {card: hBP01-023, cheer: [white, white, white]}}
B: {center: {card: hBP01-014, attached: [hBP01-116]}}
do: [{arts: 1, use: [hBP01-023], dice: [1, 2]}]
expect: {always: {B.center: {damage: 160}, A.center: {damage: 20}}}
---
title: AZKi's map repeats Sora only once
A: {oshi: hSD01-002, holo_power: 6, center: {card: hBP01-023, cheer: [white, white, white]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1, use: [hBP01-023, 左手に地図], pick: [1], dice: [2, 2]}]
expect: {always: {B.center: {damage: 160}, A: {holo_power: 3}}}
---
title: Pekora's sixes cover a support card's die
A: {oshi: hBP01-004, holo_power: 3, hand: [hBP01-112]}
B: {back: 1}
do: [{skill: sp}, {support: hBP01-112}]
expect: {always: {B.back1: {damage: 20}}}
---
title: Pekora's sixes do not cover the opponent's die
A: {oshi: hBP01-004, holo_power: 3, center: {card: hBP01-040, cheer: [green, green]}}
B: {collab: hBP01-027}
do: [{skill: sp}, {arts: 1, use: [hBP01-027], dice: [1]}]
expect: {always: {B.center: {damage: 0}}}
---
title: Pekora's sixes on three dice
A: {oshi: hBP01-004, holo_power: 3, center: {card: hBP01-043, cheer: [green, green, green, green]}}
B: {center: {card: blank, hp: 900}}
do: [{skill: sp}, {arts: 1, use: [hBP01-043]}]
expect: {always: {B.center: {damage: 240}}}
---
title: Two fans reroll twice
A: {center: {card: hBP01-042, cheer: [green, green], attached: [hBP01-123, hBP01-123]}}
do: [{arts: 2, use: [hBP01-042, hBP01-123], dice: [1, 2, 5]}]
expect: {always: {B.center: {damage: 100}, A.center: {attached: []}}}
---
title: White Pekora's Gift reads the rerolled dice
A: {center: {card: hBP05-016, under: 2, cheer: [white, white, white, white], attached: [hBP01-123]}}
B: {center: {card: blank, hp: 900}}
do: [{arts: 1, use: [hBP05-016, hBP01-123], dice: [1, 2, 4, 4]}]
expect: {always: {B.center: {damage: 200}, A: {hand: 2}}}
---
title: White Pekora's Gift does nothing with no roll
A: {center: {card: hBP05-016, under: 2, cheer: [white, white, white, white]}}
do: [{arts: 1, decline: [ウーサペコラを崇めるぺこ]}]
expect: {always: {B.center: {damage: 120}, A: {hand: 0}}}
---
title: White Pekora's Gift ignores the opponent's die
A: {center: {card: hBP05-016, under: 1, cheer: [white, white, white, white]}}
B: {collab: hBP05-065}
do: [{arts: 1, use: [hBP05-016, hBP05-065], dice: [2, 1]}]
expect: {always: {B.center: {damage: 100}, A: {hand: 2}}}
---
title: Buzz Pekora's own collab die counts
A: {back: [{card: hBP03-023, cheer: [green, green, green]}]}
do: [{collab: A.back1, use: [hBP03-023], dice: [1]}, {arts: 1, by: A.back1}]
expect: {always: {B.center: {damage: 120}}}
---
title: A support card's die is not Pekora's
A: {hand: [hBP01-112], center: {card: hBP03-023, cheer: [green, green, green]}}
B: {back: 1}
do: [{support: hBP01-112, dice: [1]}, {arts: 1}]
expect: {always: {B.center: {damage: 80}}}
---
title: Laplus counts a support card's die and her mascot's
A: {hand: [hBP01-112], collab: {card: hBP04-054, attached: [hBP04-103]}, center: {card: hBP04-059, cheer: [purple, purple, purple]}}
B: {back: 1}
do: [{support: hBP01-112, dice: [1]}, {activate: hBP04-103, by: A.collab, use: [hBP04-103], dice: [2]}, {arts: 1}]
expect: {always: {B.center: {damage: 140}}}
---
title: Laplus's fives cover three dice only
A: {oshi: hBP04-005, holo_power: 2, center: {card: hBP06-071, cheer: [purple, purple, purple, purple, purple]}}
B: {center: {card: blank, hp: 900}}
do: [{skill: normal}, {arts: 2, dice: [2, 2, 2, 2, 1]}]
expect: {always: {B.center: {damage: 180}, A: {hand: 1}}}
---
title: Laplus's fives on her three dice
A: {oshi: hBP04-005, holo_power: 2, center: {card: hBP06-071, cheer: [purple, purple]}}
do: [{skill: normal}, {arts: 1}]
expect: {always: {B.center: {damage: 140}}}
---
title: Laplus's free Arts survive a Bloom
A: {oshi: hBP04-005, holo_power: 3, center: hBP04-056, hand: [hBP07-074]}
do: [{skill: sp}, {bloom: hBP07-074}, {arts: 1}]
expect: {always: {B.center: {damage: 150}}}
---
title: Baelz doubles her oshi's die
A: {oshi: hBP06-005, holo_power: 1, used: [sp], back: [hBP08-045]}
do: [{collab: A.back1}, {skill: normal, dice: [4]}]
expect: {always: {A: {hand: 8}}}
---
title: A doubled die is even
A: {center: {card: hBP06-040, cheer: [red]}, back: [hBP08-045]}
do: [{collab: A.back1}, {arts: 1, dice: [3]}]
expect: {always: {B.center: {damage: 30}}}
---
title: Baelz doubles her own Arts' die
A: {back: [{card: hBP08-045, cheer: [red]}]}
do: [{collab: A.back1}, {arts: 1, by: A.back1, pick: [A.back1], dice: [6]}]
expect: {always: {B.center: {damage: 170}}}
---
title: Miko's chosen number covers her oshi and her Gift
A: {oshi: hBP03-003, holo_power: 1, archive: [hBP03-107, hBP03-107], center: {card: hBP03-030, cheer: [red, red], attached: [hBP03-107]}, back: [hBP07-043]}
B: {center: {card: blank, hp: 900}}
do: [{collab: A.back1, pick: [5]}, {skill: normal, use: [hBP03-003]}, {activate: hBP03-030, by: A.center, use: [hBP03-030]}, {arts: 1}]
expect: {always: {B.center: {damage: 190}, A: {hand: [hBP03-107, hBP03-107]}}}
---
title: Matsuri's fan makes the oshi's die a four
A: {oshi: hBP06-008, holo_power: 2, life: 4, center: {card: hBP04-079, attached: [hBP06-103]}}
do: [{skill: normal, use: [hBP06-103], dice: [1]}]
expect: {always: {A: {hand: 1, holo_power: 1}}}
---
title: Matsuri's fan on another holomem changes Haato's die
A: {center: {card: hBP03-034, cheer: [red, red]}, back: [{card: hBP04-079, attached: [hBP06-103]}]}
do: [{arts: 1, use: [hBP03-034, hBP06-103], dice: [1]}]
expect: {always: {B.center: {damage: 80}}}
---
title: Matsuri's fan ignores a support card's die
A: {hand: [hBP01-112], center: {card: hBP04-079, attached: [hBP06-103]}}
B: {back: 1}
do: [{support: hBP01-112, use: [hBP06-103], dice: [1]}]
expect: {always: {B.back1: {damage: 0}, A.center: {attached: 1}}}
---
title: Matsuri's two fans change two dice
A: {center: {card: hBP06-075, cheer: [yellow, yellow, yellow], attached: [hBP06-103, hBP06-103]}}
do: [{arts: 2, use: [hBP06-103], dice: [1, 2], pick: [1, 2]}]
expect: {always: {B.center: {damage: 100}}}
---
title: Haato rerolls and then the fan sets a four
A: {center: {card: hBP03-034, cheer: [red, red], attached: [hBP03-108]}, back: [{card: hBP04-079, attached: [hBP06-103]}]}
do: [{arts: 1, use: [hBP03-034, hBP03-108, hBP06-103], dice: [1, 3]}]
expect: {always: {B.center: {damage: 80}}}
---
title: Cross Impact ties go to the player
A: {hand: [hBP07-095], center: {card: hBP01-067, cheer: [red, red]}}
B: {center: hBP01-081}
do: [{support: hBP07-095, dice: [3, 3]}, {arts: 1}]
expect: {always: {B.center: {damage: 170}}}
---
title: Cross Impact with Pekora's sixes
A: {oshi: hBP01-004, holo_power: 3, hand: [hBP07-095], center: {card: hBP01-067, cheer: [red, red]}}
B: {center: hBP01-081}
do: [{skill: sp}, {support: hBP07-095}, {arts: 1}]
expect: {always: {B.center: {damage: 170}}}
---
title: Rise from the ashes on a cloaked Buzz
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP01-006, holo_power: 2, center: {card: hBP01-071, under: [hBP01-068], hp_left: 10, attached: [hBP08-103], cheer: [red]}, back: 1}
do: [{arts: 1, use: [hBP01-006]}]
expect: {always: {B: {life: 3, hand: [hBP01-071, hBP01-068]}}}
---
title: Noel's Gift returns the stack and life still goes
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP02-015, under: [hBP02-014], hp_left: 10, cheer: [white]}, collab: hBP07-022}
do: [{arts: 1}]
expect: {always: {B: {life: 4, hand: [hBP02-015, hBP02-014], archive: [white]}}}
---
title: Noel's Gift then her oshi skill still sees the Buzz
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP05-001, holo_power: 2, center: {card: hBP02-017, hp_left: 10}, collab: hBP07-022}
do: [{arts: 1, use: [スーパーまずった太郎]}]
expect: {always: {B: {life: 4, hand: 3}}}
---
title: Noel's Gift and Rise from the ashes in either order
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP01-006, holo_power: 2, center: {card: hBP02-030, under: [hBP02-028], hp_left: 10}, collab: hBP07-022}
do: [{arts: 1, use: [hBP01-006]}]
expect: {always: {B: {life: 5, hand: 2}}}
---
title: A fan moves cheer even after Noel's Gift took the holomem
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP01-004, holo_power: 2, center: {card: hBP01-040, hp_left: 10, cheer: [green, green]}, collab: hBP07-022, life: [red, 4]}
do: [{arts: 1, use: [hBP01-004]}]
expect: {always: {B: {life: 4}}, possible: [{B.collab: {cheer: [green, green, red]}}]}
---
title: Anya returns the Debut from under her
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP04-077, under: [hBP04-073], hp_left: 10}, back: 1}
do: [{arts: 1, pick: [hBP04-073]}]
expect: {always: {B: {life: 4, hand: [hBP04-073], archive: [hBP04-077]}}}
---
title: Anya returns herself and the rest is archived
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP04-077, under: [hBP04-073], hp_left: 10, cheer: [yellow]}, back: 1}
do: [{arts: 1, pick: [hBP04-077]}]
expect: {always: {B: {life: 4, hand: [hBP04-077], archive: [hBP04-073, yellow]}, B.center: {zone: hand}}}
---
title: Anya and Korone's skill return both cards in either order
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP03-006, holo_power: 3, center: {card: hBP04-077, under: [hBP04-073], hp_left: 10, cheer: [yellow]}, back: 1}
do: [{arts: 1, use: [hBP03-006]}]
expect: {possible: [{B: {hand: [hBP04-077, hBP04-073], life: 4}}]}
---
title: Kiara goes to hand and still costs life
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP08-041, hp_left: 10, cheer: [red]}, back: 1}
do: [{arts: 1, use: [hBP08-041]}]
expect: {always: {B: {life: 4, hand: [hBP08-041], archive: [red]}}}
---
title: Kiara in hand does not save the last holomem
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP08-041, hp_left: 10}}
do: [{arts: 1, use: [hBP08-041]}]
expect: {always: {winner: A}}
---
title: Matsuri pays a LIMITED card to go to hand
A: {center: {card: hSD01-003, cheer: [white]}}
B: {archive: [hSD01-016], center: {card: hBP07-084, under: [hBP04-080], hp_left: 10}, back: 1}
do: [{arts: 1, use: [hBP07-084]}]
expect: {always: {B: {life: 4, hand: [hBP07-084], archive: [hBP04-080], deck: 21}}}
---
title: Roboco's skill cannot return the downed Roboco herself
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP06-007, holo_power: 2, center: {card: hBP03-057, hp_left: 10}, back: 1}
do: [{arts: 1, use: [hBP06-007]}]
expect: {always: {B: {hand: [], deck: 18}}}
---
title: Polka and her oshi's save need a fan on a Buzz
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP05-003, center: {card: hBP01-071, hp_left: 10}, collab: hBP07-044}
do: [{arts: 1}]
expect: {always: {B: {life: 3}}}
---
title: Flare's save is measured before the life goes
A: {center: {card: hSD01-003, cheer: [white]}}
B: {collab: {card: hSD09-007, hp_left: 10}}
do: [{arts: 1, target: B.collab}]
expect: {always: {B: {life: 4}}}
---
title: Flare saves the life when behind
A: {center: {card: hSD01-003, cheer: [white]}}
B: {life: 4, collab: {card: hSD09-007, hp_left: 10}}
do: [{arts: 1, target: B.collab}]
expect: {always: {B: {life: 4}}}
---
title: Towa's skill strips cheer before the collab's Arts
A: {center: {card: hSD01-003, cheer: [white, white]}, collab: {card: hSD01-003, cheer: [white, white]}}
B: {oshi: hBP03-005, holo_power: 2, center: {card: hBP03-051, hp_left: 10}, collab: blank}
do: [{arts: 1, use: [hBP03-005]}, {arts: 1, by: A.collab, target: B.collab}]
expect: {always: {illegal: 2, A: {cheer_deck: 14}}}
---
title: Towa's skill downs Elizabeth by taking the cheer that gave her HP
A: {center: {card: hSD13-007, cheer: [red, red, red], hp_left: 10}, back: 1}
B: {oshi: hBP03-005, holo_power: 2, center: {card: hBP03-051, hp_left: 10}, back: 1}
do: [{arts: 1, use: [hBP03-005]}]
expect: {always: {A: {life: 4}, B: {life: 4}, A.center: {zone: archive}}}
---
title: Lamy takes back a fan
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP04-004, holo_power: 1, center: {card: hBP04-043, hp_left: 10, attached: [hBP04-106]}, back: 1}
do: [{arts: 1, use: [hBP04-004]}]
expect: {always: {B: {hand: [hBP04-106]}}}
---
title: A fan taken back still does its on-down work
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP04-004, holo_power: 1, center: {card: hBP02-024, hp_left: 10, attached: [hBP02-101]}, back: 1}
do: [{arts: 1, use: [hBP04-004]}]
expect: {possible: [{B: {hand: [hBP02-101, blank]}}]}
---
title: Two Justice Gifts give one cheer
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hSD13-003, hp_left: 10}, back: [hSD13-005, hSD13-005]}
do: [{arts: 1}]
expect: {always: {B: {cheer_deck: 9}}}
---
title: A Stone Axe down on your own turn sets off no opponent's-turn Gift
A: {center: {card: hBP04-063, cheer: [purple], attached: [hBP01-114], hp_left: 10}, back: 1}
do: [{arts: 1}]
expect: {always: {A: {life: 4, hand: 0}}}
---
title: Korone's Gift works on her own turn
A: {center: {card: hBP03-066, cheer: [yellow, yellow, yellow], attached: [hBP01-114], hp_left: 10}, back: [hBP03-061]}
do: [{arts: 1}]
expect: {always: {A: {life: 4, cheer_deck: 9}}}
---
title: Upao's down counts as Kanata's for Noel's oshi
A: {center: {card: hSD01-003, cheer: [white], hp_left: 20}, back: 1}
B: {oshi: hBP05-001, holo_power: 2, deck: [hBP02-014, 5], center: {card: hBP01-011, attached: [hBP01-116]}}
do: [{arts: 1, use: [白銀の騎士達]}]
expect: {always: {A: {life: 4}, B: {hand: [hBP02-014]}}}
---
title: Chakimaru's down costs no life
A: {center: {card: hSD01-003, cheer: [white], hp_left: 20}, back: 1}
B: {center: {card: hBP01-049, attached: [hSD06-011]}}
do: [{arts: 1}]
expect: {always: {A: {life: 5, center: null}}}
---
title: A support card's down is no holomem's
A: {oshi: hBP05-001, holo_power: 2, hand: [hSD17-010]}
B: {back: [{card: hBP01-049, hp_left: 20}]}
do: [{support: hSD17-010, use: [白銀の騎士達]}]
expect: {always: {A: {holo_power: 2}, B: {life: 4}}}
---
title: The spell of ruin downs both centers for no life
A: {life: 3, hand: [hBP08-095], center: {card: hBP01-062, hp_left: 50}, back: [hBP01-062]}
B: {center: {card: hBP01-071, hp_left: 50}, back: 1}
do: [{support: hBP08-095}]
expect: {always: {A: {life: 3, center: null}, B: {life: 5, center: null}}}
---
title: The spell of ruin can draw the game
A: {life: 3, hand: [hBP08-095], center: {card: hBP01-062, hp_left: 50}}
B: {center: {card: blank, hp: 50}}
do: [{support: hBP08-095}]
expect: {always: {winner: draw}}
---
title: Friend leaves and still reduces
A: {center: {card: hSD01-005, cheer: [white, white]}}
B: {center: {card: hBP01-017, attached: [hBP01-117]}}
do: [{arts: 2, use: [フレンド]}]
expect: {always: {B.center: {damage: 20}, B: {archive: [hBP01-117]}}}
---
title: Three knights against 50
A: {center: {card: hSD01-005, cheer: [white, white]}}
B: {center: {card: hBP03-011, attached: [hBP03-105, hBP03-105, hBP03-105]}}
do: [{arts: 2, use: [ルーナイト]}]
expect: {always: {B.center: {damage: 0, attached: 1}}}
---
title: One knight of two
A: {center: {card: hSD01-005, cheer: [white, white]}}
B: {center: {card: hBP03-011, attached: [hBP03-105, hBP03-105]}}
do: [{arts: 2, pick: [yes, no]}]
expect: {always: {B.center: {damage: 20, attached: 1}}}
---
title: A knight moved to the back still reduces
A: {center: {card: hSD01-005, cheer: [white, white]}}
B: {center: {card: hBP03-011, attached: [hBP03-105]}, collab: hBP06-030, back: [hBP03-009]}
do: [{arts: 2, use: [hBP03-105, hBP06-030]}]
expect: {always: {B.center: {damage: 20}, B.back1: {attached: [hBP03-105]}, B: {archive: []}}}
---
title: Shion's fan goes on any damage
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP02-042, attached: [hBP02-102, hBP02-102]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 30, attached: []}}}
---
title: Shion's fan gives its bonus before the Stone Axe takes it
A: {center: {card: hBP02-042, cheer: [purple], attached: [hBP02-102, hBP01-114]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 50}, A.center: {attached: [hBP01-114], damage: 10}}}
---
title: Zecretary stays when the damage is prevented
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP01-024, attached: [hBP07-108]}, collab: hBP01-027}
do: [{arts: 1, use: [hBP01-027], dice: [1]}]
expect: {always: {B.center: {damage: 0, attached: 1}}}
---
title: Zecretary goes after the damage
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP01-024, attached: [hBP07-108]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 30, attached: 0}}}
---
title: Iofi's skill moves cheer and Arts damage stays
A: {center: {card: hSD01-003, cheer: [white]}}
B: {oshi: hBP05-002, holo_power: 1, center: {card: hBP01-052, cheer: [green]}, back: [hBP01-088]}
do: [{arts: 1, use: [hBP05-002]}]
expect: {always: {B.center: {damage: 30}, B.back1: {cheer: [green]}}}
---
title: Subaru's skill covers one hit on several Subarus
A: {center: {card: hBP07-042, cheer: [red, red]}}
B: {oshi: hBP04-006, holo_power: 2, center: hBP04-069, collab: hBP04-069}
do: [{arts: 1, use: [hBP04-006]}]
expect: {always: {B.center: {damage: 90}, B.collab: {damage: 10}, B: {holo_power: 0}}}
---
title: Subaru's skill does not cover a non-Subaru in the same hit
A: {center: {card: hBP07-042, cheer: [red, red]}}
B: {oshi: hBP04-006, holo_power: 2, collab: hBP04-069}
do: [{arts: 1, use: [hBP04-006]}]
expect: {always: {B.center: {damage: 120}, B.collab: {damage: 10}}}
---
title: Mumei's skill covers one holomem of a hit on two
A: {center: {card: hBP07-042, cheer: [red, red]}}
B: {oshi: hBP01-002, holo_power: 2, center: hBP01-029, collab: hBP01-029}
do: [{arts: 1}]
expect: {possible: [{B.center: {damage: 80}, B.collab: {damage: 40}}, {B.center: {damage: 120}, B.collab: {damage: 0}}, {B.center: {damage: 70}, B.collab: {damage: 40}}], never: [{B.center: {damage: 80}, B.collab: {damage: 0}}]}
---
title: Gigi's Gift covers the hit that set it off
A: {center: {card: hBP01-087, cheer: [blue, blue]}}
B: {center: {card: hSD13-012, under: [hSD13-008]}, back: 2}
do: [{arts: 1, use: [hBP01-087, hSD13-012]}]
expect: {always: {B.back1: {damage: 0}, B.back2: {damage: 0}, B.center: {under: [], damage: 40}}}
---
title: Gigi's Gift taken for the second holomem of one hit covers the first too
A: {center: {card: hBP01-087, cheer: [blue, blue]}}
B: {center: {card: hSD13-012, under: [hSD13-008]}, back: 2}
do: [{arts: 1, use: [hBP01-087]}]
expect: {never: [{B.back1: {damage: 20}, B.back2: {damage: 0}}]}
---
title: The cap stops special damage only
A: {center: {card: hBP05-041, cheer: [blue]}}
B: {center: {card: hSD01-003, attached: [hBP03-095]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 20, hp: 90}}}
---
title: A Bloom past the cap's HP downs nobody
A: {hand: [hSD01-005], center: {card: hSD01-003, attached: [hBP03-095], damage: 80}}
do: [{bloom: hSD01-005}]
expect: {always: {A.center: {hp_left: 70}}}
---
title: A Bloom from Buzz to non-Buzz loses the jacket's HP
A: {hand: [hSD01-005], center: {card: hSD01-006, attached: [hBP06-097], damage: 140}}
do: [{bloom: hSD01-005}]
expect: {always: {A.center: {hp_left: 10}}}
---
title: The jacket stops main-step damage only
A: {back: [hBP01-014], center: {card: hBP05-041, cheer: [blue]}}
B: {center: {card: hSD01-006, attached: [hBP06-097]}}
do: [{collab: A.back1}, {arts: 1}]
expect: {always: {B.center: {damage: 30}}}
---
title: Ayame's Gift stops Arts damage but not special
A: {center: {card: hBP05-041, cheer: [blue]}}
B: {center: hBP06-039, collab: blank}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 10}}}
---
title: Ayame's Gift is off against a collab
A: {center: {card: hBP05-041, cheer: [blue]}, collab: blank}
B: {center: hBP06-039, collab: blank}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 30}}}
---
title: The beetle goes through Ayame's Gift
A: {center: {card: hBP04-084, cheer: [yellow], attached: [hBP07-103]}}
B: {center: hBP06-039, collab: blank}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 50}}}
---
title: The beetle does not stop a raise
A: {center: {card: hBP04-084, cheer: [yellow], attached: [hBP07-103]}}
B: {center: {card: hBP01-069, attached: [hBP01-126, hBP01-121]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 60}}}
---
title: Nene's Arts on a bodyguard hits the center too
A: {center: {card: hBP07-081, cheer: [yellow, yellow], attached: [hBP07-103]}}
B: {collab: hBP01-050}
do: [{arts: 1, target: B.collab}]
expect: {always: {B.center: {damage: 50}, B.collab: {damage: 50}}}
---
title: Unreducible damage can still be redirected
A: {center: {card: hBP04-084, cheer: [yellow], attached: [hBP07-103]}}
B: {oshi: hSD13-001, holo_power: 3, back: [{card: hBP01-071, attached: [hBP04-102]}]}
do: [{arts: 1, use: [hSD13-001]}]
expect: {always: {B.center: {damage: 0}, B.back1: {damage: 50}}}
---
title: Redirected damage sets off the new taker's abilities
A: {center: {card: hSD01-005, cheer: [white, white]}}
B: {oshi: hSD13-001, holo_power: 3, center: {card: hBP01-011, attached: [hBP01-116]}, collab: {card: hBP07-048, attached: [hBP01-121]}}
do: [{arts: 2, use: [hSD13-001]}]
expect: {always: {B.collab: {damage: 40}, A.center: {damage: 0}, B.center: {damage: 0}}}
---
title: A redirected down counts as the Arts' down
A: {center: {card: hBP01-014, cheer: [white, white, white]}}
B: {oshi: hSD13-001, holo_power: 3, back: [{card: hBP01-067, hp_left: 50}]}
do: [{arts: 1, use: [hSD13-001]}]
expect: {always: {B: {life: 3}}}
---
title: Papa's 300 covers the first Arts only
A: {hand: [hBP08-094], collab: blank}
B: {center: {card: hBP05-041, cheer: [blue]}, back: [{card: hSD01-003, cheer: [white]}]}
do: [{support: hBP08-094}, {go_to: main}, {collab: B.back1}, {arts: 1}, {arts: 1, by: B.back1}]
expect: {always: {A.center: {damage: 40}}}
---
title: Papa's 300 is spent on an unreducible Arts
A: {hand: [hBP08-094], collab: blank}
B: {center: {card: hBP04-084, cheer: [yellow], attached: [hBP07-103]}, back: [{card: hSD01-003, cheer: [white]}]}
do: [{support: hBP08-094}, {go_to: main}, {collab: B.back1}, {arts: 1}, {arts: 1, by: B.back1}]
expect: {always: {A.center: {damage: 80}}}
---
title: Papa's 300 waits through an extra turn
A: {oshi: hBP07-005, holo_power: 4, hand: [hBP08-094], center: hBP07-055, collab: blank}
B: {center: {card: hSD01-003, cheer: [white]}}
do: [{support: hBP08-094}, {skill: sp}, {go_to: main}, {go_to: main}, {arts: 1}]
expect: {always: {A.center: {damage: 0}}}
---
title: Mio heals once between two Arts
A: {center: {card: hBP01-040, cheer: [green, green]}, collab: {card: hBP01-040, cheer: [green, green]}}
B: {center: {card: hBP07-029, attached: [hBP02-101]}}
do: [{arts: 1}, {arts: 1, by: A.collab}]
expect: {always: {B.center: {damage: 70}}}
---
title: Iroha's Gift makes holo power even if the center is downed
A: {center: {card: hSD01-003, cheer: [white]}}
B: {center: {card: hBP01-048, hp_left: 10}, collab: hBP08-029}
do: [{arts: 1}]
expect: {always: {B: {holo_power: 1}}}
---
title: Subaru's guard is for 1st holomem and covers both hits
A: {center: {card: hBP07-039, cheer: [red, red]}}
B: {center: hBP04-068}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 30}}}
---
title: Sora's guard is for Arts damage
A: {center: {card: hBP07-039, cheer: [red, red]}}
B: {center: hBP08-015}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 60}}}
---
title: Subaru's guard against the center only
A: {center: {card: hSD01-003, cheer: [white]}, collab: {card: hSD01-003, cheer: [white]}}
B: {center: hSD19-005}
do: [{arts: 1}, {arts: 1, by: A.collab}]
expect: {always: {B.center: {damage: 50}}}
---
title: Anya's guard covers her own Stone Axe
A: {center: {card: hBP04-074, cheer: [yellow], attached: [hBP01-114]}}
do: [{arts: 1}]
expect: {always: {A.center: {damage: 0}, B.center: {damage: 40}}}
---
title: Sparkling raises damage on a non-drinker
A: {center: {card: hSD01-003, cheer: [white], attached: [hBP02-086]}}
B: {center: {card: hSD01-005, attached: [hBP02-086]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 60}}}
---
title: Okayu's Gift raises only the center's share
A: {center: {card: hBP02-041, cheer: [blue, blue, blue]}}
B: {back: 1}
do: [{arts: 1, use: [hBP02-041]}]
expect: {always: {B.center: {damage: 90}, B.back1: {damage: 20}}}
---
title: Okayu's Gift raises her oshi's skill
A: {oshi: hBP05-004, holo_power: 1, center: hBP05-045}
do: [{skill: normal}]
expect: {always: {B.center: {damage: 30}}}
---
title: Buzz Okayu's Gift does not raise her oshi's skill
A: {oshi: hBP05-004, holo_power: 1, center: hBP02-041}
do: [{skill: normal}]
expect: {always: {B.center: {damage: 10}}}
---
title: Lamy's hundred and her fans add up
A: {oshi: hBP04-004, holo_power: 3, center: {card: hBP04-043, cheer: [blue], attached: [hBP04-106, hBP04-106]}}
do: [{skill: sp}, {arts: 1}]
expect: {always: {B.center: {damage: 150}}}
---
title: Lamy's hundred does not raise her own Stone Axe
A: {oshi: hBP04-004, holo_power: 3, center: {card: hBP04-043, cheer: [blue], attached: [hBP01-114]}}
do: [{skill: sp}, {arts: 1}]
expect: {always: {A.center: {damage: 10}, B.center: {damage: 150}}}
---
title: A rifle adds nothing to no damage
A: {center: {card: hBP03-056, cheer: [purple, purple, purple], attached: [hBP03-096]}}
do: [{arts: 2}]
expect: {always: {B.center: {damage: 90}}}
---
title: Moona doubles the damage after her Arts
A: {center: {card: hBP06-052, cheer: [blue, blue]}}
B: {center: {card: blank, damage: 50}}
do: [{arts: 1, use: [hBP06-052]}]
expect: {always: {B.center: {damage: 140}}}
---
title: Moona's Gift, her oshi and her mascot chain
A: {oshi: hBP06-006, holo_power: 1, archive: [blue], center: {card: hBP06-052, cheer: [blue, blue, blue, blue], attached: [hBP06-101]}, back: 1}
B: {center: {card: blank, hp: 900}, collab: blank}
do: [{arts: 1, use: [hBP06-052, hBP06-006, hBP06-101]}]
expect: {always: {B.center: {damage: 180}, B.collab: {damage: 20}, A.back1: {cheer: [blue]}}}
---
title: Botan draws for her oshi's snipe
A: {oshi: hBP03-002, holo_power: 2, center: hBP05-028}
B: {center: hSD01-005}
do: [{skill: sp}]
expect: {always: {B.center: {damage: 100}, A: {hand: 1}}}
---
title: Botan draws nothing for 30 reduced to 20
A: {center: {card: hBP05-028, cheer: [green, green]}}
B: {center: {card: blank, attached: [hBP01-121]}}
do: [{arts: 1, use: [hBP05-028]}]
expect: {always: {B.center: {damage: 50}, A: {hand: 0}}}
---
title: Choco heals by what she dealt
A: {center: {card: hSD04-006, cheer: [purple, purple], damage: 60, attached: [hBP01-120]}}
B: {center: {card: blank, attached: [hBP01-121]}}
do: [{arts: 1}]
expect: {always: {B.center: {damage: 30}, A.center: {damage: 30}}}
---
title: Choco's heal turns into damage
A: {hand: [hBP02-060], center: hSD04-002, back: [{card: blank, damage: 30}]}
do: [{bloom: hBP02-060, use: [hBP02-060]}]
expect: {always: {B.center: {damage: 30}, A.back1: {damage: 0}}}
---
title: Watame's overflow hits a 2nd in the back
A: {center: {card: hBP07-014, cheer: [white, white, white]}}
B: {center: {card: blank, hp: 100}, back: [hBP01-023]}
do: [{arts: 1}]
expect: {always: {B.back1: {damage: 60}, B: {life: 4}}}
---
title: Watame's hammer hits her own side and costs life
A: {center: {card: hBP07-013, cheer: [white, white], attached: [hBP07-102]}, back: [{card: blank, hp: 50}]}
do: [{arts: 1, dice: [3]}]
expect: {always: {B.center: {damage: 140}, A: {life: 4}}}
---
title: Watame's own side's down is not a down of the opponent's
A: {oshi: hBP05-001, holo_power: 2, center: {card: hBP07-013, cheer: [white, white], attached: [hBP07-102]}, back: [{card: blank, hp: 50}]}
do: [{arts: 1, dice: [5], use: [hBP05-001]}]
expect: {always: {A: {holo_power: 2, life: 4}}}
---
title: Watame's HP grows with a Bloom
A: {hand: [hBP07-014], center: {card: hBP07-012, under: [hBP07-009]}}
do: [{bloom: hBP07-014}]
expect: {always: {A.center: {hp: 220}}}
---
title: Riona's skill needs a deck of five after her Arts
A: {oshi: hBP06-002, holo_power: 1, deck: 9, center: {card: hBP06-020, cheer: [white, white, white]}}
B: {back: 1}
do: [{arts: 1, pick: [3], use: [hBP06-002]}]
expect: {always: {B: {life: 4}, A: {holo_power: 1}}}
---
title: Riona counts cards archived from the deck
A: {oshi: hBP06-002, holo_power: 1, back: [{card: hBP08-020, cheer: [white, white]}]}
do: [{collab: A.back1, use: [hBP08-020], pick: [1]}, {skill: normal}, {arts: 1, by: A.back1}]
expect: {always: {B.center: {damage: 170}}}
---
title: Riona does not count holo power as the deck
A: {oshi: hBP06-002, holo_power: 2, collab: {card: hBP08-020, cheer: [white, white]}}
do: [{skill: normal}, {arts: 1, by: A.collab}]
expect: {always: {B.center: {damage: 130}}}
---
title: Identify takes a life for the center
A: {cheer_deck: 0, hand: [hBP06-095], center: {card: hBP01-053, cheer: [green, green]}}
B: {center: {card: blank, hp: 50}, back: 1}
do: [{support: hBP06-095}, {arts: 1}]
expect: {always: {B: {life: 3}}}
---
title: Chloe's slot keeps the support card
A: {deck: [hBP02-035, hSD01-016, hBP02-035, 5], center: {card: hBP02-039, cheer: [blue, blue]}}
do: [{arts: 1, use: [hBP02-039]}]
expect: {always: {B.center: {damage: 60}, A: {hand: [hSD01-016], archive: [hBP02-035, hBP02-035]}}}
---
title: Chloe's slot keeps one support card of two, either one
A: {deck: [hSD01-017, hSD01-016, hBP02-035, 5], center: {card: hBP02-039, cheer: [blue, blue]}}
do: [{arts: 1, use: [ホロックスロット]}]
expect: {possible: [{A: {hand: [hSD01-016]}}, {A: {hand: [hSD01-017]}}, {A: {hand: []}}], never: [{A: {hand: 2}}]}
---
title: Chloe's slot keeps the picked support card
A: {deck: [hSD01-017, hSD01-016, hBP02-035, 5], center: {card: hBP02-039, cheer: [blue, blue]}}
do: [{arts: 1, use: [hBP02-039], pick: [hSD01-016]}]
expect: {always: {A: {hand: [hSD01-016]}}}
---
title: Chloe's jackpot needs three cards
A: {deck: [hBP02-035, hBP02-035], center: {card: hBP02-040, cheer: [blue, blue, blue]}}
do: [{arts: 1, use: [hBP02-040]}]
expect: {always: {B: {life: 5}}}
---
title: Chloe's jackpot ends the game after the damage
A: {deck: [hBP02-035, hBP02-035, hBP01-009, 4], center: {card: hBP02-040, cheer: [blue, blue, blue]}}
B: {life: 1}
do: [{arts: 1, use: [hBP02-040]}]
expect: {always: {B.center: {damage: 160}, winner: A}}
