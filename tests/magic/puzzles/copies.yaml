title: Cytoshape's target copies the chosen creature
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Serra Angel, as: angel, controller: B}
do:
  - {cast: Cytoshape, target: bear, pick: [angel]}
expect:
  always:
    bear: {power: 4, toughness: 4, keywords: {has: [flying]}}
---
title: Vesuvan Shapeshifter copies as it turns face up, and leaves the original alone
battlefield:
  - {card: Vesuvan Shapeshifter, as: v, face_down: true}
  - {card: Craw Wurm, as: wurm, controller: B}
do:
  - {turn_face_up: v, use: [Vesuvan Shapeshifter], pick: [wurm]}
expect:
  always:
    v: {power: 6, toughness: 4, name: Craw Wurm}
    wurm: {abilities: 0}
---
title: A copy of a back face has mana value 0
battlefield:
  - {card: Huntmaster of the Fells, as: h, controller: B, transformed: true}
do:
  - {cast: Phantasmal Image, as: im, use: [Phantasmal Image], pick: [h]}
expect:
  always:
    im: {name: Ravager of the Fells, power: 4, toughness: 4, subtypes: {has: [Illusion, Werewolf]}, mana_value: 0}
    h: {mana_value: 4}
---
title: A copy of an animated Gideon gets the loyalty counter only
battlefield:
  - {card: 'Gideon, Ally of Zendikar', as: g}
do:
  - {activate: g, ability: 1}
  - {cast: Spark Double, as: s, use: [Spark Double], pick: [g]}
expect:
  always:
    s: {types: {lacks: [Creature]}, counters: {loyalty: 5}}
  never:
    - {s: {counters: {+1/+1: 1}}}
---
title: A copy with its own size drops the ability that defines one
battlefield:
  - {card: Tarmogoyf, as: g}
do:
  - {cast: Quicksilver Gargantuan, as: q, use: [Quicksilver Gargantuan], pick: [g]}
expect:
  always:
    q: {power: 7, toughness: 7, name: Tarmogoyf}
    g: {power: 0, toughness: 1}
---
title: Infinite Reflection changes both present and later creatures
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Craw Wurm, as: wurm, controller: B}
do:
  - {cast: Infinite Reflection, target: wurm}
  - {cast: Silvercoat Lion, as: lion}
expect:
  always:
    bear: {power: 6, toughness: 4}
    lion: {power: 6, toughness: 4}
---
title: Vizier of Many Faces makes a plain copy when it is cast
battlefield:
  - {card: Craw Wurm, as: wurm, controller: B}
do:
  - {cast: Vizier of Many Faces, as: v, use: [Vizier of Many Faces], pick: [wurm]}
expect:
  always:
    v: {power: 6, toughness: 4, subtypes: {lacks: [Zombie]}, colors: [green]}
---
title: An embalmed Vizier stays a white Zombie with no mana cost
A: {graveyard: [{card: Vizier of Many Faces, as: v}]}
battlefield:
  - {card: Craw Wurm, as: wurm, controller: B}
do:
  - {activate: v, ability: 1, as: t, use: [Vizier of Many Faces], pick: [wurm]}
expect:
  always:
    t: {power: 6, toughness: 4, subtypes: {has: [Zombie]}, colors: [white], mana_value: 0}
---
title: Sakashima keeps its other abilities, and so both legends stay
battlefield:
  - {card: 'Isamaru, Hound of Konda', as: i}
do:
  - {cast: Sakashima of a Thousand Faces, as: s, use: [Sakashima of a Thousand Faces], pick: [i]}
expect:
  always:
    s: {power: 2, toughness: 2, zone: battlefield, keywords: {has: [partner]}}
    i: {zone: battlefield}
---
title: Protean Raider copies nothing without an attack
battlefield:
  - {card: Craw Wurm, as: wurm, controller: B}
do:
  - {cast: Protean Raider, as: r}
expect:
  always:
    r: {power: 2, toughness: 2}
---
title: Dermotaxi copies the card that it exiled
A: {graveyard: [Craw Wurm]}
battlefield:
  - {card: Grizzly Bears, as: bear1}
  - {card: Grizzly Bears, as: bear2}
do:
  - {cast: Dermotaxi, as: d}
  - {activate: d, ability: 1}
expect:
  always:
    d: {power: 6, toughness: 4, subtypes: {has: [Vehicle]}, types: {has: [Artifact]}}
---
title: To pick what Clone copies is to accept the copy
battlefield:
  - {card: Craw Wurm, as: wurm}
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Clone, as: c, pick: [wurm]}
expect:
  always:
    c: {power: 6, toughness: 4}
---
title: What Clone copies may be written as its target
battlefield:
  - {card: Craw Wurm, as: wurm}
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Clone, as: c, target: wurm}
expect:
  always:
    c: {power: 6, toughness: 4}
---
title: Clone may copy nothing
battlefield:
  - {card: Craw Wurm, as: wurm}
  - {card: Glorious Anthem, as: anthem}
do:
  - {cast: Clone, as: c, decline: [Clone]}
expect:
  always:
    c: {power: 1, toughness: 1, name: Clone}
---
title: A copied ability cannot use the colour chosen for another (607.5a)
battlefield:
  - {card: Voice of All, as: v, pick: [red]}
  - {card: Painter's Servant, as: p, pick: [blue]}
  - {card: Forest, as: forest}
do:
  - {cast: Cytoshape, target: v, pick: [p]}
expect:
  always:
    forest: {colors: [blue]}
---
title: A Clone of Primal Plasma keeps the first choice's ability and makes its own
do:
  - {cast: Primal Plasma, as: p, mode: 2}
  - {cast: Clone, as: c, use: [Clone], pick: [p], mode: 3}
expect:
  always:
    c: {power: 1, toughness: 6, keywords: {has: [flying, defender]}}
---
title: Two animated Humilities form a loop, and the newer never applies
battlefield:
  - {card: Humility, as: h}
  - Opalescence
do:
  - {cast: Copy Enchantment, as: c, use: [Copy Enchantment], pick: [h]}
expect:
  always:
    h: {power: 4, toughness: 4}
---
title: Every card of an exiled merged permanent comes back (730.3c)
battlefield:
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {cast: Dreamtail Heron, player: B, target: bear, mutate: over}
  - {cast: Banisher Priest, as: p, pick: [bear]}
  - {remove: p}
expect:
  always:
    B: {battlefield: 2}
---
title: A blinked merged permanent returns as two
battlefield:
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Dreamtail Heron, target: bear, mutate: over}
  - {cast: Cloudshift, target: bear}
expect:
  always:
    A: {battlefield: 2}
---
title: Undying returns each card of a merged permanent
battlefield:
  - {card: Young Wolf, as: w}
do:
  - {cast: Dreamtail Heron, target: w, mutate: under}
  - {cast: Shock, target: w}
expect:
  always:
    A: {battlefield: 2}
---
title: A card on top of a token is no token (730.2d)
battlefield:
  - Intangible Virtue
  - {as: t, name: Beast, type_line: Creature — Beast, power: 3, toughness: 3, token: true}
do:
  - {cast: Dreamtail Heron, target: t, mutate: over}
expect:
  always:
    t: {power: 3, toughness: 4, keywords: {lacks: [vigilance]}}
---
title: A covered card that transforms does not transform into its back face's name
battlefield:
  - {card: Thing in the Ice, as: t, counters: {ice: 4}}
do:
  - {cast: Dreamtail Heron, target: t, mutate: over}
  - {transform: t}
expect:
  always:
    t: {power: 3, toughness: 4, keywords: {lacks: [defender]}}
---
title: A merged permanent keeps the colour that was chosen for it
battlefield:
  - {card: Voice of All, as: v, pick: [red]}
do:
  - {cast: Dreamtail Heron, target: v, mutate: over}
expect:
  always:
    v: {keywords: {has: [protection from red]}}
---
title: Metamorphic Alteration keeps the values of a creature that has gone
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Serra Angel, as: angel, controller: B}
do:
  - {cast: Metamorphic Alteration, target: bear, pick: [angel]}
  - {remove: angel}
expect:
  always:
    bear: {power: 4, toughness: 4, keywords: {has: [flying]}}
---
title: What Metamorphic Alteration chose can be given on the board
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Serra Angel, as: angel, controller: B}
  - {card: Metamorphic Alteration, attached_to: bear, pick: [angel]}
do:
  - {cast: Cytoshape, target: angel, pick: [angel]}
expect:
  always:
    bear: {power: 4, toughness: 4, keywords: {has: [flying]}}
---
title: A face-down copy turns up as what it copies
battlefield:
  - {card: Exalted Angel, as: m, face_down: true}
  - {card: Battering Craghorn, as: b}
do:
  - {cast: Mirrorweave, target: b}
  - {turn_face_up: m}
expect:
  always:
    m: {power: 3, toughness: 1}
---
title: A second copy effect undoes the first one's counters (707.9e)
battlefield:
  - {card: Clone, as: clone}
  - {card: Glorious Anthem, as: anthem}
  - {card: Craw Wurm, as: wurm}
do:
  - {cast: Altered Ego, as: ego, x: 2, pick: [clone, wurm]}
expect:
  always:
    ego: {power: 7, toughness: 5, counters: {}}
---
title: A starting Sakashima keeps its other abilities
battlefield:
  - {card: Sakashima of a Thousand Faces, as: copy, copy_of: dog}
  - {card: 'Isamaru, Hound of Konda', as: dog}
expect:
  always:
    A: {battlefield: [copy, dog]}
---
title: A starting copy made by a trigger keeps its exceptions
battlefield:
  - {card: Craw Wurm, as: wurm}
  - {card: 'Lazav, Dimir Mastermind', as: lazav, copy_of: wurm}
expect:
  always:
    lazav: {name: 'Lazav, Dimir Mastermind', power: 6, toughness: 4, keywords: [hexproof]}
---
title: A starting Vesuvan Shapeshifter stops copying when it turns face down
turn: {player: B}
battlefield:
  - {card: Vesuvan Shapeshifter, as: shifter, copy_of: wurm}
  - {card: Craw Wurm, as: wurm}
  - {card: Serra Angel, as: angel}
do:
  - {go_to: main, use: [shifter]}
  - {turn_face_up: shifter, pick: [angel]}
expect:
  always:
    shifter: {power: 4, toughness: 4}
---
title: The Mimeoplasm copies one card and grows by the other
A: {graveyard: [{card: Serra Angel, as: angel}]}
B: {graveyard: [{card: Craw Wurm, as: wurm}]}
do:
  - {cast: The Mimeoplasm, as: copy, use: [The Mimeoplasm]}
expect:
  always:
    A: {exile: 1}
    B: {exile: 1}
  possible:
    - {copy: {power: 10, toughness: 10, name: Serra Angel}}
    - {copy: {power: 10, toughness: 8, name: Craw Wurm}}
  never:
    - {copy: {name: The Mimeoplasm}}
---
title: Moritte copying an animated land gets nothing more (707.9f)
battlefield:
  - {card: Mutavault, as: vault}
do:
  - {activate: vault}
  - {cast: Moritte of the Frost, as: copy, pick: [vault]}
expect:
  always:
    copy: {types: [Land], counters: {}, keywords: [], supertypes: [Legendary, Snow]}
---
title: A Clone of Moritte has its changeling but not its counters
battlefield:
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Moritte of the Frost, as: copy, pick: [bear]}
  - {cast: Clone, as: clone, player: B, pick: [copy]}
expect:
  always:
    copy: {power: 4, toughness: 4, keywords: [changeling]}
    clone: {power: 2, toughness: 2, subtypes: {has: [Elf]}}
