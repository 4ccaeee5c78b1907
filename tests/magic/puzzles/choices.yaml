title: A trampler assigns its blocker anything from lethal damage to all
battlefield:
  - {card: Colossal Dreadmaw, as: maw}
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {attack: [maw]}
  - {block: {bear: maw}}
  - {go_to: second_main}
expect:
  possible: [B: {life: 16}, B: {life: 18}, B: {life: 20}]
  never: [B: {life: 15}, bear: {zone: battlefield}]
---
title: A trampler may assign more than lethal damage
battlefield:
  - {card: Colossal Dreadmaw, as: maw}
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {attack: [maw]}
  - {block: {bear: maw}}
  - {go_to: second_main, pick: [5]}
expect:
  always: {B: {life: 19}}
---
title: A trampler may not assign less than lethal damage and go through
battlefield:
  - {card: Colossal Dreadmaw, as: maw}
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {attack: [maw]}
  - {block: {giant: maw}}
  - {go_to: second_main, pick: [1]}
expect:
  always: {giant: {zone: graveyard}}
  never: [B: {life: 15}, B: {life: 16}]
---
title: A trampler may make up for prevention
battlefield:
  - {card: Colossal Dreadmaw, as: maw}
  - {card: Grizzly Bears, as: bear, controller: B}
  - {card: Samite Healer, as: h, controller: B}
do:
  - {attack: [maw]}
  - {block: {bear: maw}}
  - {activate: h, target: bear}
  - {go_to: second_main}
expect:
  possible: [{bear: {zone: battlefield}, B: {life: 16}}, {bear: {zone: graveyard}, B: {life: 17}}]
  never: [{bear: {zone: graveyard}, B: {life: 16}}]
---
title: Damage among blockers may be divided freely
battlefield:
  - {card: Craw Wurm, as: wurm}
  - {card: Serra Angel, as: angel, controller: B}
  - {card: Wall of Stone, as: w, controller: B}
do:
  - {attack: [wurm]}
  - {block: {angel: wurm, w: wurm}}
  - {go_to: second_main, pick: [angel, 3]}
expect:
  always: {angel: {damage: 3}, w: {damage: 3}}
---
title: Skipping a blocker keeps a trampler from the player
battlefield:
  - {card: Colossal Dreadmaw, as: maw}
  - {card: Grizzly Bears, as: bear, controller: B}
  - {card: Llanowar Elves, as: elf, controller: B}
do:
  - {attack: [maw]}
  - {block: {bear: maw, elf: maw}}
  - {go_to: second_main, pick: [1]}
expect:
  always: {B: {life: 20}, bear: {damage: 1}, elf: {zone: graveyard}}
---
title: A trampler counts another attacker's deathtouch
battlefield:
  - {card: Colossal Dreadmaw, as: maw}
  - {card: Typhoid Rats, as: r}
  - {card: Palace Guard, as: g, controller: B}
do:
  - {attack: [maw, r]}
  - {block: {g: [maw, r]}}
  - {go_to: second_main, pick: [0, 0]}
expect:
  always: {B: {life: 14}}
---
title: Enchantments that return together are ordered by their controller
A: {graveyard: [Levitation, Humility]}
battlefield:
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Replenish}
expect:
  possible: [bear: {keywords: [flying]}, bear: {keywords: []}]
---
title: A pick names the oldest of simultaneous timestamps
A: {graveyard: [Levitation, Humility]}
battlefield:
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Replenish, pick: [Humility]}
expect:
  always: {bear: {keywords: [flying]}}
---
title: The other player's simultaneous timestamps are later
A: {graveyard: [Gravity Sphere]}
B: {graveyard: [Levitation]}
battlefield:
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {cast: Open the Vaults}
expect:
  always: {bear: {keywords: [flying]}}
---
title: An open X is one that can be paid
battlefield:
  - {card: Chandra Nalaar, as: c, counters: {loyalty: 3}}
  - {card: Craw Wurm, as: wurm, controller: B}
do:
  - {activate: c, ability: 2, target: wurm}
expect:
  always: {wurm: {zone: battlefield}}
  possible: [wurm: {damage: 3}]
---
title: Using a card with bargain bargains it
battlefield:
  - {card: Bonesplitter, as: b}
  - {card: Serra Angel, as: angel, controller: B}
do:
  - {cast: Candy Grapple, target: angel, use: [Candy Grapple]}
expect:
  always: {b: {zone: graveyard}, angel: {zone: graveyard}}
---
title: Bargain may be paid or not
battlefield:
  - {card: Bonesplitter, as: b}
  - {card: Serra Angel, as: angel, controller: B}
do:
  - {cast: Candy Grapple, target: angel}
expect:
  possible: [{b: {zone: battlefield}, angel: {power: 1}}, {b: {zone: graveyard}, angel: {zone: graveyard}}]
---
title: Using kicker by name kicks
battlefield:
  - {card: Serra Angel, as: angel, controller: B}
do:
  - {cast: Burst Lightning, target: angel, use: [kicker]}
expect:
  always: {angel: {zone: graveyard}}
---
title: Blank cards that Painter's Servant makes black set off Compost
battlefield:
  - {card: Painter's Servant, pick: [black]}
  - {card: Compost, controller: B}
do:
  - {cast: Tome Scour, target: A, use: [Compost]}
expect:
  always: {B: {hand: 13}}
---
title: The crew may be written as the target
battlefield:
  - {card: Smuggler's Copter, as: c}
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant}
do:
  - {activate: c, target: giant}
expect:
  always: {c: {power: 3, toughness: 3}, giant: {tapped: true}, bear: {tapped: false}}
---
title: More than enough may crew
battlefield:
  - {card: Smuggler's Copter, as: c}
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant}
do:
  - {activate: c, pick: [bear, giant]}
expect:
  always: {giant: {tapped: true}, bear: {tapped: true}}
---
title: An opponent's creature cannot crew
battlefield:
  - {card: Smuggler's Copter, as: c}
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {activate: c, target: giant}
expect:
  always: {illegal: 1}
---
title: What is sacrificed may be written as the target
battlefield:
  - {card: Nantuko Husk, as: h}
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant}
do:
  - {activate: h, target: giant}
expect:
  always: {h: {power: 4, toughness: 4}, giant: {zone: graveyard}}
---
title: Marked damage was dealt this turn
battlefield:
  - {card: Craw Wurm, as: wurm, controller: B, damage: 1}
do:
  - {cast: Fatal Blow, target: wurm}
expect:
  always: {wurm: {zone: graveyard}}
---
title: Marked damage is forgotten next turn
battlefield:
  - {card: Craw Wurm, as: wurm, controller: B, damage: 1}
do:
  - {go_to: main}
  - {cast: Fatal Blow, target: wurm}
expect:
  always: {illegal: 2}
---
title: A starting copy's abilities have its own timestamp
battlefield:
  - {card: Wonder, as: w, controller: B}
  - {card: Grizzly Bears, as: bear}
  - {card: Clone, as: c, copy_of: s}
  - Gravity Sphere
  - {card: Galerider Sliver, as: s, controller: B}
expect:
  always: {c: {keywords: []}, s: {keywords: [flying]}}
---
title: A prepare spell is a copy, and leaves no card behind
battlefield:
  - {card: Adventurous Eater, as: e}
do:
  - {cast: Have a Bite, target: e}
expect:
  always: {e: {power: 4, toughness: 3}, A: {life: 21, graveyard: 0, exile: 0}}
---
title: A prepare spell can be cast once
do:
  - {cast: Adventurous Eater, as: e}
  - {cast: Have a Bite, target: e}
  - {cast: Have a Bite, target: e}
expect:
  always: {illegal: 3, e: {power: 4, toughness: 3}}
---
title: A prepare spell cannot be cast from the hand
A: {hand: [Adventurous Eater]}
battlefield:
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Have a Bite, target: bear}
expect:
  always: {illegal: 1}
---
title: A permanent may start unprepared
battlefield:
  - {card: Adventurous Eater, as: e, prepared: false}
do:
  - {cast: Have a Bite, target: e}
expect:
  always: {illegal: 1}
---
title: A Clone has the prepare spell too
battlefield:
  - {card: Adventurous Eater, as: e, controller: B}
do:
  - {cast: Clone, as: c, pick: [e]}
  - {cast: Have a Bite, target: c}
expect:
  always: {c: {power: 4, toughness: 3}}
---
title: A prepare spell that loses its target leaves no card
battlefield:
  - {card: Adventurous Eater, as: e}
  - {card: Phantasmal Bear, as: p}
do:
  - {cast: Have a Bite, target: p}
expect:
  always: {A: {life: 20, graveyard: [Phantasmal Bear]}}
---
title: A pick orders the cards that go on a library
battlefield:
  - {card: Forest, as: f, controller: B}
  - {card: Island, as: i, controller: B}
do:
  - {cast: Plow Under, target: [f, i], pick: [i]}
  - {go_to: main}
expect:
  always: {i: {zone: hand}, f: {zone: library}}
---
title: Rest in Peace exiles a discarded blank card
battlefield:
  - Rest in Peace
do:
  - {cast: Mind Rot, target: B}
expect:
  always: {B: {graveyard: 0, exile: 2}}
---
title: The controller orders Hardened Scales and Doubling Season
battlefield:
  - Hardened Scales
  - Doubling Season
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Battlegrowth, target: bear}
expect:
  possible: [bear: {power: 6, toughness: 6}, bear: {power: 5, toughness: 5}]
---
title: Life gain is added to and doubled in either order
battlefield:
  - Boon Reflection
  - Angel of Vitality
do:
  - {cast: Sacred Nectar}
expect:
  possible: [A: {life: 30}, A: {life: 29}]
---
title: Umbra armor is the controller's choice
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Hyena Umbra, as: h, attached_to: bear}
  - {card: Spider Umbra, as: s, attached_to: bear}
do:
  - {cast: Murder, target: bear}
expect:
  possible: [{h: {zone: graveyard}, s: {zone: battlefield}}, {h: {zone: battlefield}, s: {zone: graveyard}}]
---
title: Regeneration or umbra armor is a choice
battlefield:
  - {card: River Boa, as: r}
  - {card: Hyena Umbra, as: h, attached_to: r}
do:
  - {activate: r}
  - {cast: Murder, target: r}
expect:
  possible: [h: {zone: graveyard}, {h: {zone: battlefield}, r: {tapped: true}}]
---
title: A megamorph that is manifested may turn up without a counter
A: {library: [Aerie Bowmasters, 5]}
do:
  - {cast: Soul Summons, as: m}
  - {turn_face_up: m}
expect:
  possible: [m: {power: 3, toughness: 4}, m: {power: 4, toughness: 5}]
---
title: A morph cost's X reaches the trigger
battlefield:
  - {card: Warbreak Trumpeter, as: w, face_down: true}
do:
  - {turn_face_up: w, x: 2}
expect:
  always: {A: {battlefield: 3}}
---
title: Two evolve triggers may be ordered
battlefield:
  - {card: Cloudfin Raptor, as: c}
do:
  - {cast: Bestial Menace}
expect:
  possible: [c: {counters: {+1/+1: 3}}, c: {counters: {+1/+1: 2}}]
---
title: A creature that must block may block either attacker
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant}
  - {card: Watchdog, as: w, controller: B}
do:
  - {attack: [bear, giant]}
  - {go_to: second_main}
expect:
  possible: [B: {life: 18}, B: {life: 19}]  # Watchdog gives attackers -1/-0
  never: [B: {life: 17}]
---
title: A trigger may target the permanent that its action brings
battlefield:
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {cast: Flametongue Kavu, as: k, target: k}
expect:
  always: {k: {zone: graveyard}}
---
title: Cards that reach a graveyard together go in any order
battlefield:
  - {card: Volrath's Shapeshifter, as: s}
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant}
do:
  - {remove: [bear, giant]}
expect:
  possible: [s: {power: 2}, s: {power: 3}]
---
title: A shield stops either source's damage
battlefield:
  - {card: Craw Wurm, as: wurm}
  - {card: Samite Healer, as: h}
  - {card: Grizzly Bears, as: bear, controller: B}
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {attack: [wurm]}
  - {block: {bear: wurm, giant: wurm}}
  - {activate: h, target: wurm}
  - {go_to: second_main}
expect:
  always: {wurm: {zone: graveyard}}
  possible:
    - order: [{kind: damage, card: Grizzly Bears, amount: 1}, {kind: damage, card: Hill Giant, amount: 3}]
    - order: [{kind: damage, card: Grizzly Bears, amount: 2}, {kind: damage, card: Hill Giant, amount: 2}]
---
title: To pick what Vesuvan Shapeshifter copies is to accept the copy
battlefield:
  - {card: Serra Angel, as: angel}
do:
  - {cast: Vesuvan Shapeshifter, as: s, pick: [angel]}
expect:
  always: {s: {power: 4, toughness: 4}}
