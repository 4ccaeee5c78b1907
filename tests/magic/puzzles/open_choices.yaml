title: Burst Lightning may be kicked (702.33a)
battlefield:
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Burst Lightning, target: giant}
expect:
  possible: [giant: {zone: graveyard}, giant: {damage: 2}]
---
title: Kicked false settles the kicker
battlefield:
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Burst Lightning, target: giant, kicked: false}
expect:
  always: {giant: {damage: 2}}
---
title: Declining settles the kicker
battlefield:
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Burst Lightning, target: giant, decline: [kicker]}
expect:
  always: {giant: {damage: 2}}
---
title: Capsize may be bought back (702.27a)
A: {hand: [Capsize]}
battlefield:
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Capsize, target: giant}
expect:
  possible: [A: {hand: [Capsize]}, A: {graveyard: [Capsize]}]
---
title: Buyback and Rest in Peace apply in either order (616.1)
A: {hand: [Capsize]}
battlefield:
  - {card: Hill Giant, as: giant, controller: B}
  - Rest in Peace
do:
  - {cast: Capsize, target: giant, use: [buyback]}
expect:
  possible: [A: {hand: [Capsize]}, A: {exile: [Capsize]}]
---
title: A cost that cannot be paid is no branch (118.3)
battlefield:
  - {card: Serra Angel, as: angel, controller: B}
do:
  - {cast: Candy Grapple, target: angel}
expect:
  always: {angel: {power: 1}}
---
title: Using a cost that cannot be paid is illegal (118.3)
battlefield:
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Candy Grapple, target: giant, use: [bargain]}
expect:
  always: {illegal: 1}
---
title: A spell may be entwined (702.42a)
battlefield:
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Barbed Lightning}
expect:
  possible: [{giant: {zone: graveyard}, B: {life: 17}}, {giant: {zone: graveyard}, B: {life: 20}}]
---
title: Naming one mode is not to entwine
battlefield:
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Barbed Lightning, mode: 1, target: giant}
expect:
  always: {giant: {zone: graveyard}, B: {life: 20}}
---
title: Multikicker may be paid many times (702.33c)
do:
  - {cast: Gnarlid Pack, as: g}
expect:
  possible: [g: {power: 2}, g: {power: 9}]
---
title: Using multikicker pays it once
do:
  - {cast: Gnarlid Pack, as: g, use: [multikicker]}
expect:
  always: {g: {power: 3}}
---
title: Blaze can kill a 6/6 (107.3a)
battlefield:
  - {card: Colossal Dreadmaw, as: maw, controller: B}
do:
  - {cast: Blaze, target: maw}
expect:
  possible: [maw: {zone: graveyard}]
---
title: A pick gives an X that is not listed
B: {life: 60}
do:
  - {cast: Blaze, target: B, pick: [50]}
expect:
  always: {B: {life: 10}}
---
title: A target settles X (601.2c)
battlefield:
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Repeal, target: giant}
expect:
  always: {giant: {zone: hand}}
---
title: Damage among blockers is divided in every way (510.1c)
battlefield:
  - {card: Craw Wurm, as: wurm}
  - {card: Grizzly Bears, as: bear, controller: B}
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {attack: [wurm]}
  - {block: {bear: wurm, giant: wurm}}
  - {go_to: second_main}
expect:
  possible: [{bear: {zone: battlefield}}, {giant: {zone: battlefield}}, {B: {battlefield: 0}}]
  never: [B: {battlefield: 2}]
---
title: A picked blocker gets lethal damage
battlefield:
  - {card: Hill Giant, as: mine}
  - {card: Grizzly Bears, as: bear, controller: B}
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {attack: [mine]}
  - {block: {bear: mine, giant: mine}}
  - {go_to: second_main, pick: [giant]}
expect:
  always: {giant: {zone: graveyard}, bear: {damage: 0}}
---
title: Tramplers count each other's damage (702.19b)
battlefield:
  - {card: Colossal Dreadmaw, as: maw}
  - {card: Ball Lightning, as: ball}
  - {card: Palace Guard, as: g, controller: B}
do:
  - {attack: [maw, ball]}
  - {block: {g: [maw, ball]}}
  - {go_to: second_main}
expect:
  possible:
    - order: [{kind: damage, card: Colossal Dreadmaw, target: B, amount: 6}]
    - order: [{kind: damage, card: Ball Lightning, target: B, amount: 6}]
  never: [B: {life: 11}, g: {zone: battlefield}]
---
title: Any one creature may block what must be blocked (509.1c)
battlefield:
  - {card: Gaea's Protector, as: p}
  - {card: Grizzly Bears, as: bear, controller: B}
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {attack: [p]}
  - {go_to: second_main}
expect:
  possible: [bear: {zone: graveyard}, giant: {zone: graveyard}]
  always: {B: {life: 20, battlefield: 1}}
---
title: A creature that must attack may attack a planeswalker (508.1b)
battlefield:
  - Juggernaut
  - {card: Chandra Nalaar, as: c, controller: B}
do:
  - {go_to: second_main}
expect:
  possible: [B: {life: 15}, {B: {life: 20}, c: {counters: {loyalty: 1}}}]
---
title: A token may enter attacking a planeswalker (508.4)
battlefield:
  - {card: Hanweir Garrison, as: h}
  - {card: Chandra Nalaar, as: c, controller: B}
do:
  - {attack: [h]}
  - {go_to: second_main}
expect:
  possible: [B: {life: 16}, B: {life: 17}, B: {life: 18}]
---
title: Scry leaves the rest in any order (701.22a)
A: {hand: 0, library: [Island, Forest, Swamp, 5]}
do:
  - {cast: Magma Jet, target: B, decline: [Magma Jet]}
  - {cast: Reach Through Mists}
expect:
  possible: [A: {hand: [Island]}, A: {hand: [Forest]}]
  never: [A: {hand: [Swamp]}]
---
title: The order at the bottom shows when it is reached (401.4)
A: {hand: 0, library: [Island, Forest, Swamp]}
do:
  - {cast: Magma Jet, target: B, pick: [Island, Forest]}
  - {cast: Divination}
expect:
  possible: [A: {hand: [Swamp, Island]}, A: {hand: [Swamp, Forest]}]
---
title: Cards that are picked to go on a library go in that order
A: {hand: [Island], library: [Forest, Swamp, Plains, 5]}
do:
  - {cast: Brainstorm, pick: [Swamp, Island]}
  - {cast: Reach Through Mists}
expect:
  always: {A: {hand: [Forest, Plains, Swamp]}}
---
title: Doubling may come between two effects that add counters (616.1)
battlefield:
  - Doubling Season
  - Master Biomancer
do:
  - {cast: Spike Drone, as: s}
expect:
  possible: [s: {power: 6}, s: {power: 5}, s: {power: 4}]
  never: [s: {power: 3}]
---
title: A shield may be spent before protection applies (616.1)
battlefield:
  - {card: Kor Firewalker, as: k, counters: {shield: 1}}
do:
  - {cast: Pyroclasm}
expect:
  possible: [k: {counters: {shield: 1}}, k: {counters: {shield: 0}}]
  always: {k: {damage: 0}}
---
title: Being exiled instead may come before devouring (616.1)
battlefield:
  - Containment Priest
  - {card: Grizzly Bears, as: bear}
do:
  - {enter: Thorn-Thrash Viashino, as: t, pick: [Containment Priest]}
expect:
  always: {bear: {zone: battlefield}, t: {zone: exile}}
---
title: More creatures than are needed may crew (702.122a)
battlefield:
  - {card: Smuggler's Copter, as: s}
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant}
do:
  - {activate: s}
expect:
  possible: [{bear: {tapped: true}, giant: {tapped: true}}, bear: {tapped: false}, giant: {tapped: false}]
  never: [{bear: {tapped: false}, giant: {tapped: false}}]
---
title: A crew that is picked is the whole crew
battlefield:
  - {card: Smuggler's Copter, as: s}
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant}
do:
  - {activate: s, pick: [giant]}
expect:
  always: {bear: {tapped: false}, giant: {tapped: true}}
---
title: A card that comes later can be named (201.4)
do:
  - {cast: Silverquill Silencer, pick: [Lightning Bolt]}
  - {cast: Lightning Bolt, player: B, target: A}
expect:
  always: {B: {life: 17}}
---
title: A ninja attacks what the returned creature did (702.49c)
A: {hand: [{card: Ninja of the Deep Hours, as: ninja}]}
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Chandra Nalaar, as: c, controller: B}
do:
  - {attack: [bear], target: c}
  - {block: {}}
  - {activate: ninja}
  - {go_to: second_main}
expect:
  always: {B: {life: 20}, c: {counters: {loyalty: 4}}}
---
title: More evidence than is needed may be collected (701.59a)
A: {graveyard: [Craw Wurm, Hill Giant, Island]}
battlefield:
  - {name: Clerk, type_line: Artifact, oracle_text: "Collect evidence 4: You gain 1 life."}
do:
  - {activate: Clerk}
expect:
  possible: [A: {exile: [Hill Giant]}, A: {exile: [Craw Wurm]}, A: {graveyard: []}]
  never: [A: {exile: [Island]}]
---
title: A delayed trigger triggers on any one of simultaneous events (603.7b)
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant}
do:
  - cast:
      name: Omen
      type_line: Instant
      oracle_text: When a creature you control dies this turn, return that card to its owner's hand.
  - {remove: [bear, giant]}
expect:
  possible: [bear: {zone: hand}, giant: {zone: hand}]
  always: {A: {graveyard: 2}}
