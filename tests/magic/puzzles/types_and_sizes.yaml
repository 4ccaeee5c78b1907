title: Titania's Song outlasts its enchantment
battlefield:
  - {card: Sol Ring, as: ring}
  - {card: Titania's Song, as: song}
do:
  - {cast: Disenchant, target: song}
expect:
  always:
    ring: {power: 1, toughness: 1, abilities: 0}
---
title: Titania's Song ends with the turn in which it left
battlefield:
  - {card: Sol Ring, as: ring}
  - {card: Titania's Song, as: song}
do:
  - {cast: Disenchant, target: song}
  - {go_to: main}
expect:
  always:
    ring: {types: {lacks: [Creature]}, abilities: 1}
---
title: Luxior equips a planeswalker and makes it a creature
battlefield:
  - {card: Ajani Goldmane, as: aj}
  - {card: "Luxior, Giada's Gift", as: l}
do:
  - {activate: l, ability: 1, target: aj}
expect:
  always:
    aj: {power: 4, toughness: 4, types: {has: [Creature], lacks: [Planeswalker]}}
---
title: Soul Sculptor makes a creature a blank enchantment
battlefield:
  - {card: Soul Sculptor, as: s}
  - {card: Serra Angel, as: angel, controller: B}
do:
  - {activate: s, ability: 1, target: angel}
expect:
  always:
    angel: {types: [Enchantment], abilities: 0}
---
title: A creature spell ends Soul Sculptor's effect
battlefield:
  - {card: Soul Sculptor, as: s}
  - {card: Serra Angel, as: angel, controller: B}
do:
  - {activate: s, ability: 1, target: angel}
  - {cast: Grizzly Bears, as: bear}
expect:
  always:
    angel: {power: 4, toughness: 4, keywords: {has: [flying]}}
---
title: Duplicant takes size and creature types, but no abilities
battlefield:
  - {card: Serra Angel, as: angel, controller: B}
do:
  - {cast: Duplicant, as: d, use: [Duplicant], pick: [angel]}
expect:
  always:
    d: {power: 4, toughness: 4, subtypes: {has: [Angel, Shapeshifter]}, keywords: {lacks: [flying]}}
---
title: Reality Shift's manifest belongs to the creature's controller
battlefield:
  - {card: Serra Angel, as: angel, controller: B}
do:
  - {cast: Reality Shift, target: angel, as: m}
expect:
  always:
    m: {power: 2, toughness: 2, controller: B, face_down: true}
---
title: Heart of Kiran is crewed as usual
battlefield:
  - {card: Heart of Kiran, as: h}
  - {card: Hill Giant, as: giant}
do:
  - {activate: h, ability: 1}
expect:
  always:
    h: {power: 4, toughness: 4, types: {has: [Creature]}}
---
title: Dark Depths enters with no counters under Solemnity
battlefield:
  - Solemnity
do:
  - {enter: Dark Depths, as: d}
expect:
  always:
    d: {zone: graveyard}
---
title: Shapeshifter splits seven between power and toughness
do:
  - {cast: Shapeshifter, as: s, pick: [5]}
expect:
  always:
    s: {power: 5, toughness: 2}
---
title: Molten Sentry has two forms
do:
  - {cast: Molten Sentry, as: s}
expect:
  possible:
    - {s: {power: 5, keywords: [haste]}}
    - {s: {toughness: 5, keywords: [defender]}}
---
title: Minion of the Wastes is as big as the life paid
do:
  - {cast: Minion of the Wastes, as: m, pick: [7]}
expect:
  always:
    m: {power: 7, toughness: 7}
    A: {life: 13}
---
title: Dracoplasm is as big as what it sacrificed
battlefield:
  - {card: Craw Wurm, as: wurm}
do:
  - {cast: Dracoplasm, as: d, pick: [wurm]}
expect:
  always:
    d: {power: 6, toughness: 4}
---
title: Sutured Ghoul adds up the cards that it exiled
A: {graveyard: [Craw Wurm, Hill Giant]}
do:
  - {cast: Sutured Ghoul, as: g, pick: [Craw Wurm, Hill Giant]}
expect:
  always:
    g: {power: 9, toughness: 7}
---
title: Epochrasite gets counters when it is not cast
do:
  - {enter: Epochrasite, as: e}
expect:
  always:
    e: {power: 4, toughness: 4}
---
title: Aspect of Wolf rounds its two numbers differently
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Forest, as: forest1}
  - {card: Forest, as: forest2}
  - {card: Forest, as: forest3}
do:
  - {cast: Aspect of Wolf, target: bear}
expect:
  always:
    bear: {power: 3, toughness: 4}
---
title: Phyrexian Ingester adds the exiled card's size
battlefield:
  - {card: Craw Wurm, as: wurm, controller: B}
do:
  - {cast: Phyrexian Ingester, as: i, use: [i], pick: [wurm]}
expect:
  always:
    i: {power: 9, toughness: 7}
---
title: Mowu gets one more counter
do:
  - {cast: 'Mowu, Loyal Companion', as: m}
  - {counters: {+1/+1: 1}, to: m}
expect:
  always:
    m: {power: 5, toughness: 5}
---
title: Kasmina lends her loyalty abilities
battlefield:
  - {card: 'Kasmina, Enigma Sage', as: k}
  - {card: Ajani Goldmane, as: j}
do:
  - {activate: j, ability: 4}
expect:
  always:
    j: {counters: {loyalty: 6}}
---
title: Urza's Saga keeps what its chapters gave it under Blood Moon
do:
  - {enter: Urza's Saga, as: s}
  - {go_to: main}
  - {go_to: main}
  - {cast: Blood Moon}
expect:
  always:
    s: {zone: battlefield, mana: [red, colorless]}
---
title: Encroaching Mycosynth spares lands
battlefield:
  - Encroaching Mycosynth
  - {card: Grizzly Bears, as: bear}
  - {card: Forest, as: forest}
expect:
  always:
    bear: {types: {has: [Artifact]}}
    forest: {types: {lacks: [Artifact]}}
---
title: Agatha's Soul Cauldron lends an exiled creature's abilities
A: {graveyard: [{card: Llanowar Elves, as: g}]}
battlefield:
  - {card: Agatha's Soul Cauldron, as: c}
  - {card: Grizzly Bears, as: bear}
do:
  - {activate: c, ability: 1, target: g, pick: [bear]}
expect:
  always:
    bear: {power: 3, toughness: 3, mana: [green]}
---
title: An Urza's land gains Swamp beside its own types
battlefield:
  - {card: Urza's Power Plant, as: t}
  - {card: 'Urborg, Tomb of Yawgmoth', as: urborg}
expect:
  always:
    t: {subtypes: [Urza's, Power-Plant, Swamp]}
---
title: Voice of Resurgence leaves a token, whose copy defines its own size
battlefield:
  - {card: Voice of Resurgence, as: v}
  - {card: Grizzly Bears, as: bear}
do:
  - {remove: v, as: t}
  - {cast: Cackling Counterpart, as: u, target: t}
expect:
  always:
    t: {power: 3, toughness: 3}
    u: {power: 3, toughness: 3}
---
title: Magus of the Moon makes Mountains of Ashaya's creatures
battlefield:
  - {card: 'Ashaya, Soul of the Wild', as: a1}
  - {card: Forest, as: forest}
  - {card: Glorious Anthem, as: anthem}
do:
  - {cast: Magus of the Moon, as: m}
expect:
  always:
    a1: {power: 1, toughness: 1, subtypes: {has: [Mountain]}}
    m: {types: {has: [Land]}, subtypes: {has: [Mountain], lacks: [Forest]}, power: 3, toughness: 3}
---
title: Conversion waits for a newer Blood Moon
battlefield:
  - Conversion
  - Blood Moon
  - {card: Azorius Guildgate, as: gate}
  - {card: Mountain, as: mountain}
expect:
  always:
    gate: {subtypes: [Plains]}
    mountain: {mana: [white]}
    order: [{card: Blood Moon, layer: '4'}, {card: Conversion, reason: dependency}]
---
title: Bello's effect goes on after Bello loses its abilities
battlefield:
  - {card: 'Bello, Bard of the Brambles', as: b}
  - {card: Gilded Lotus, as: l}
do:
  - {cast: Darksteel Mutation, target: b}
expect:
  always:
    l: {power: 4, toughness: 4, subtypes: {has: [Elemental]}, keywords: {has: [indestructible, haste]}}
---
title: A second keyword counter renews the timestamp
battlefield:
  - {card: Grizzly Bears, as: bear, counters: {flying: 1}}
do:
  - {cast: Humility}
  - {counters: {flying: 1}, to: bear}
expect:
  always:
    bear: {keywords: {has: [flying]}, counters: {flying: 2}}
---
title: A creature that enters as a Mountain gets no counters
battlefield:
  - Blood Moon
  - {card: 'Ashaya, Soul of the Wild', as: s}
  - {card: Glorious Anthem, as: anthem}
do:
  - {cast: Spike Feeder, as: f}
expect:
  always:
    f: {power: 1, toughness: 1, counters: {}}
---
title: Negative power is added to as it is
battlefield:
  - {card: Llanowar Elves, as: elf}
do:
  - {cast: Shrink, target: elf}
  - {cast: Giant Growth, target: elf}
expect:
  always:
    elf: {power: -1, toughness: 4}
---
title: A negative X is 0
battlefield:
  - {card: Chameleon Colossus, as: c}
do:
  - {cast: Shrink, target: c}
  - {activate: c, ability: 1}
expect:
  always:
    c: {power: -1, toughness: 4}
---
title: Reconfigured Equipment that is still a creature falls off (704.5p)
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Lizard Blades, as: blades, attached_to: bear}
do:
  - {cast: Ensoul Artifact, target: blades}
expect:
  always:
    blades: {power: 5, toughness: 5, attached_to: null}
    bear: {keywords: []}
---
title: A bonus that begins in the cleanup step ends in the next one (514.3a)
A: {hand: [8]}
battlefield:
  - Ominous Sphinx
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {go_to: main}
expect:
  always:
    bear: {power: 2, toughness: 2}
    order: [{kind: ability, card: Ominous Sphinx}]
---
title: An effect that is lost is skipped in each of its layers
battlefield:
  - Lord of Atlantis
  - Coral Merfolk
  - {card: Humility, as: hum}
expect:
  always:
    order: [{kind: skip, card: Lord of Atlantis, layer: '6', reason: dependency}, {kind: layer, card: Humility, layer: 7b}, {kind: skip, card: Lord of Atlantis, layer: 7c}]
