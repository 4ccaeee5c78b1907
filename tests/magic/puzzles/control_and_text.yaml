title: Puca's Mischief trades for something that costs no more
turn: {player: B}
battlefield:
  - Puca's Mischief
  - {card: Hill Giant, as: giant}
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {go_to: main, use: [Puca's Mischief], pick: [giant, bear]}
expect:
  always:
    giant: {controller: B}
    bear: {controller: A}
---
title: Two permanents of one card type change hands
battlefield:
  - {card: Hill Giant, as: giant}
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {cast: Shifting Loyalties, target: [giant, bear]}
expect:
  always:
    giant: {controller: B}
    bear: {controller: A}
---
title: Role Reversal cannot trade a creature for a land
battlefield:
  - {card: Hill Giant, as: giant}
  - {card: Forest, as: forest, controller: B}
do:
  - {cast: Role Reversal, target: [giant, forest]}
expect:
  always:
    illegal: 1
---
title: Modify Memory trades creatures of different players
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Modify Memory, target: [bear, giant]}
expect:
  always:
    bear: {controller: B}
    giant: {controller: A}
    A: {hand: 7}
---
title: Legerdemain trades two artifacts
battlefield:
  - {card: Sol Ring, as: ring}
  - {card: Ornithopter, as: thopter, controller: B}
do:
  - {cast: Legerdemain, target: [ring, thopter]}
expect:
  always:
    ring: {controller: B}
    thopter: {controller: A}
---
title: Legerdemain needs a shared type
battlefield:
  - {card: Sol Ring, as: ring}
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {cast: Legerdemain, target: [ring, bear]}
expect:
  always:
    illegal: 1
---
title: Untapping Merieke destroys what she took
battlefield:
  - {card: Merieke Ri Berit, as: m}
  - {card: Craw Wurm, as: wurm, controller: B}
do:
  - {activate: m, ability: 1, target: wurm}
  - {untap: m}
expect:
  always:
    wurm: {zone: graveyard}
---
title: Skyfire Kirin takes a creature with the spell's mana value
battlefield:
  - Skyfire Kirin
  - {card: Llanowar Elves, as: elf, controller: B}
do:
  - {cast: Lava Spike, target: B, use: [Skyfire Kirin]}
expect:
  always:
    elf: {controller: A}
---
title: Old Man of the Sea lets go of a creature that outgrows it
battlefield:
  - {card: Old Man of the Sea, as: o}
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {activate: o, ability: 1, target: bear}
  - {cast: Giant Growth, target: bear}
expect:
  always:
    bear: {controller: B}
---
title: Three Confiscates apply from the outside in
battlefield:
  - {card: Grizzly Bears, as: bear, controller: B}
  - {card: Confiscate, as: c, attached_to: bear}
do:
  - {cast: Confiscate, player: B, as: d, target: c}
  - {cast: Confiscate, as: e, target: d}
expect:
  always:
    bear: {controller: A}
    c: {controller: A}
    d: {controller: A}
---
title: Exchange of Words moves a characteristic-defining ability
A: {graveyard: [Forest]}
battlefield:
  - {card: Tarmogoyf, as: g}
  - {card: Wind Drake, as: drake, controller: B}
do:
  - {cast: Exchange of Words, as: x, pick: [g, drake]}
expect:
  always:
    g: {power: 0, toughness: 1, keywords: {has: [flying]}}
    drake: {power: 1, toughness: 2, keywords: {lacks: [flying]}}
---
title: Exchanged text goes back when Exchange of Words leaves
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Wind Drake, as: drake, controller: B}
do:
  - {cast: Exchange of Words, as: x, pick: [bear, drake]}
  - {remove: x}
expect:
  always:
    bear: {keywords: {lacks: [flying]}}
    drake: {keywords: {has: [flying]}}
---
title: Replacing a creature type that is not there changes nothing
battlefield:
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Artificial Evolution, target: bear, pick: [Goblin, Elf]}
expect:
  always:
    bear: {subtypes: [Bear]}
---
title: A text change reaches the tokens that a card makes
battlefield:
  - {card: Bitterblossom, as: b}
do:
  - {cast: Artificial Evolution, target: b, pick: [Faerie, Goblin]}
  - {go_to: main}
  - {go_to: main, as: t}
expect:
  always:
    t: {subtypes: [Goblin, Rogue]}
    b: {subtypes: [Goblin]}
---
title: A text change applies on top of a later copy
battlefield:
  - {card: Bog Wraith, as: w}
  - {card: River Bear, as: r}
do:
  - {cast: Magical Hack, target: w, pick: [Island, Plains]}
  - {cast: Cytoshape, target: w, pick: [r]}
expect:
  always:
    w: {keywords: [plainswalk]}
---
title: A text change leaves granted abilities alone
battlefield:
  - {card: Lord of Atlantis, as: l}
  - {card: Merfolk of the Pearl Trident, as: m}
do:
  - {cast: Magical Hack, target: m, pick: [Island, Forest]}
expect:
  always:
    m: {keywords: [islandwalk]}
---
title: Volrath's Shapeshifter takes text before Yixlid Jailer removes abilities
A: {graveyard: [Serra Angel]}
battlefield:
  - {card: Volrath's Shapeshifter, as: v}
  - Yixlid Jailer
expect:
  always:
    v: {keywords: {has: [flying]}}
