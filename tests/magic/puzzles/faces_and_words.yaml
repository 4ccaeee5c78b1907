title: A later suspicion outlasts an earlier loss of abilities
battlefield:
  - {card: Grizzly Bears, as: bear}
  - Humility
do:
  - {cast: Convenient Target, target: bear}
expect:
  always: {bear: {keywords: [menace]}}
---
title: An ability that is barred is not seen by another effect
battlefield:
  - {card: Archetype of Imagination, controller: B}
  - Levitation
  - {card: Grizzly Bears, as: bear}
  - "Sephara, Sky's Blade"
expect:
  always: {bear: {keywords: []}}
---
title: Clone of a flipped card is unflipped
battlefield:
  - {card: Nezumi Graverobber, as: n, transformed: true}
do:
  - {cast: Clone, as: c, pick: [n]}
expect:
  always: {c: {name: Nezumi Graverobber, power: 2, toughness: 1}}
---
title: A token copy of a flipped card starts unflipped and can flip
battlefield:
  - {card: Nezumi Graverobber, as: n, transformed: true}
do:
  - {cast: Cackling Counterpart, target: n, as: c}
expect:
  always: {c: {name: Nezumi Graverobber}}
---
title: A token copy of a merged double-faced card cannot transform
battlefield:
  - {card: Ulvenwald Captive, as: d}
do:
  - {cast: Vulpikeet, mutate: under, target: d}
  - {cast: Cackling Counterpart, target: d, as: k}
expect:
  always: {k: {keywords: {has: [flying, defender]}}}
---
title: A merged morph turned down and up shows both
battlefield:
  - {card: Exalted Angel, as: e, face_down: true}
do:
  - {cast: Gemrazer, mutate: over, target: e}
  - {cast: Ixidron}
  - {turn_face_up: e}
expect:
  always: {e: {name: Gemrazer, keywords: {has: [flying]}}}
---
title: Two deaths transform a Sentry once
battlefield:
  - {card: Thraben Sentry, as: s}
  - {card: Grizzly Bears, as: bear}
  - {card: Llanowar Elves, as: elf}
do:
  - {remove: [bear, elf], use: [s]}
expect:
  always: {s: {name: Thraben Militia}}
---
title: Cyber Conversion on a face-down creature does nothing
battlefield:
  - {card: Exalted Angel, as: e, face_down: true}
do:
  - {cast: Cyber Conversion, target: e}
expect:
  always: {e: {types: [Creature]}}
---
title: Evolution on amass
battlefield:
  - {card: Dreadhorde Invasion, as: d}
do:
  - {cast: Artificial Evolution, target: d, pick: [Zombie, Elf]}
  - {go_to: main}
  - {go_to: main, as: a}
expect:
  always: {a: {subtypes: [Elf, Army]}}
---
title: Text change survives transforming
battlefield:
  - {card: Mayor of Avabruck, as: m}
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Artificial Evolution, target: m, pick: [Wolf, Bear]}
  - {transform: m}
expect:
  always: {bear: {power: 3, toughness: 3}}
---
title: Text change on a face-down creature applies when it turns up
battlefield:
  - {card: Zombie Cutthroat, as: z1, face_down: true}
do:
  - {cast: Artificial Evolution, target: z1, pick: [Zombie, Elf]}
  - {turn_face_up: z1}
expect:
  always: {z1: {subtypes: [Elf]}}
---
title: Text change of a colour that only a later face has
battlefield:
  - {card: Mayor of Avabruck, as: m}
do:
  - {cast: Sleight of Mind, target: m, pick: [green, red]}
  - {transform: m}
  - {go_to: end, as: w}
expect:
  always: {w: {colors: [red]}}
---
title: Text change of a type that a later copy has
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Goblin King, as: k, controller: B}
do:
  - {cast: Artificial Evolution, target: bear, pick: [Goblin, Elf]}
  - {cast: Cytoshape, target: bear, pick: [k]}
expect:
  always: {bear: {subtypes: [Elf], power: 2, toughness: 2}}
---
title: Mutating under keeps the top's size and a CDA below sets it
A: {graveyard: [Forest]}
battlefield:
  - {card: Tarmogoyf, as: g}
do:
  - {cast: Vulpikeet, mutate: over, target: g}
expect:
  always: {g: {name: Vulpikeet, power: 2, toughness: 3}}
---
title: Mutating over a changeling keeps all types
battlefield:
  - {card: Woodland Changeling, as: w}
do:
  - {cast: Vulpikeet, mutate: over, target: w}
expect:
  always: {illegal: 1}
---
title: Mutating over an animated land stays a creature
battlefield:
  - {card: Treetop Village, as: v}
do:
  - {activate: v}
  - {cast: Vulpikeet, mutate: over, target: v}
  - {go_to: main}
expect:
  always: {v: {types: [Creature], power: 3, toughness: 4, mana: [green]}}
---
title: Mutating under an animated land leaves a land
battlefield:
  - {card: Treetop Village, as: v}
do:
  - {activate: v}
  - {cast: Vulpikeet, mutate: under, target: v}
  - {go_to: main}
expect:
  always: {v: {types: [Land], keywords: {has: [flying]}}}
---
title: Mutating over a God with low devotion
battlefield:
  - {card: 'Nylea, God of the Hunt', as: n}
  - {card: Primalcrux, as: p}
do:
  - {cast: Vulpikeet, mutate: over, target: n}
  - {remove: p}
expect:
  always: {n: {types: []}}
---
title: Mutating under a face-down creature adds nothing
battlefield:
  - {card: Exalted Angel, as: e, face_down: true}
do:
  - {cast: Vulpikeet, mutate: under, target: e}
expect:
  always: {e: {power: 2, toughness: 2, keywords: [], face_down: true}}
---
title: Mutating under a morph shows when it turns up
battlefield:
  - {card: Exalted Angel, as: e, face_down: true}
do:
  - {cast: Gemrazer, mutate: under, target: e}
  - {turn_face_up: e}
expect:
  always: {e: {power: 4, toughness: 5, keywords: {has: [reach, flying]}}}
---
title: Mutating over a Clone
battlefield:
  - {card: Serra Angel, as: angel, controller: B}
  - {card: Clone, as: c, copy_of: angel}
do:
  - {cast: Gemrazer, mutate: over, target: c}
expect:
  always: {c: {name: Gemrazer, keywords: {has: [flying, reach]}}}
---
title: Mutating onto a temporary copy
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Serra Angel, as: angel}
do:
  - {cast: Cytoshape, target: bear, pick: [angel]}
  - {cast: Gemrazer, mutate: under, target: bear}
  - {go_to: main}
expect:
  always: {bear: {name: Grizzly Bears, keywords: {has: [reach], lacks: [flying]}}}
---
title: Mutating onto a stolen creature of mine
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Mind Control, controller: B, attached_to: bear}
do:
  - {cast: Vulpikeet, mutate: over, target: bear}
expect:
  always: {bear: {controller: B, power: 3, toughness: 4}}
---
title: Mutating under Humility does not trigger
battlefield:
  - {card: Grizzly Bears, as: bear}
  - Humility
do:
  - {cast: Vulpikeet, mutate: over, target: bear}
expect:
  always: {bear: {power: 1, toughness: 1, name: Vulpikeet}}
---
title: Zoetic Cavern turns into a land and drops its Aura
battlefield:
  - {card: Zoetic Cavern, as: z1, face_down: true}
  - {card: Holy Strength, as: h, attached_to: z1}
do:
  - {turn_face_up: z1}
expect:
  always: {h: {zone: graveyard}}
---
title: Zoetic Cavern under Blood Moon cannot turn up
battlefield:
  - {card: Zoetic Cavern, as: z1, face_down: true}
  - Blood Moon
do:
  - {turn_face_up: z1}
expect:
  always: {illegal: 1}
---
title: A Clone of a flip card flips, and keeps its cost and colour
battlefield:
  - {card: Student of Elements, as: student, controller: B}
do:
  - {cast: Clone, as: clone, pick: [student]}
  - {cast: Jump, target: clone}
expect:
  always:
    clone: {name: 'Tobita, Master of Winds', power: 3, toughness: 3, mana_value: 2, colors: [blue]}
    student: {power: 1, toughness: 1}
---
title: A copy's exception holds for its flipped half
battlefield:
  - {card: Student of Elements, as: student, controller: B}
do:
  - {cast: Phyrexian Metamorph, as: copy, pick: [student]}
  - {cast: Jump, target: copy}
expect:
  always:
    copy: {power: 3, toughness: 3, types: [Artifact, Creature]}
---
title: A flipped permanent that copies a flip card is its flipped half (707.3)
battlefield:
  - {card: Nezumi Shortfang, as: rat}
  - {card: Nezumi Graverobber, as: robber, transformed: true}
do:
  - {cast: Cytoshape, target: robber, pick: [rat]}
expect:
  always:
    robber: {name: Stabwhisker the Odious, power: 3, toughness: 3}
---
title: A flipped copy is itself again when the copy ends
battlefield:
  - {card: Student of Elements, as: student, controller: B}
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Cytoshape, target: bear, pick: [student]}
  - {cast: Jump, target: bear}
  - {go_to: main}
expect:
  always:
    bear: {name: Grizzly Bears, power: 2, toughness: 2}
---
title: A flipped merged permanent is copied unflipped (730.2h)
battlefield:
  - {card: Akki Lavarunner, as: akki, transformed: true}
do:
  - {cast: Gemrazer, target: akki, mutate: under}
  - {cast: Clone, as: clone, player: B, pick: [akki]}
expect:
  always:
    akki: {name: 'Tok-Tok, Volcano Born', keywords: {has: [reach]}}
    clone: {name: Akki Lavarunner, keywords: {has: [haste, reach]}}
---
title: Mutations are counted
battlefield:
  - {card: Insatiable Hemophage, as: leech}
do:
  - {cast: Gemrazer, target: leech, mutate: over}
  - {cast: Gemrazer, target: leech, mutate: under}
expect:
  always:
    A: {life: 23}
    B: {life: 17}
---
title: Megamorph is a morph ability (702.37b)
battlefield:
  - {card: Weaver of Lies, as: weaver, face_down: true}
  - {card: Aerie Bowmasters, as: archer}
do:
  - {turn_face_up: weaver, target: archer}
expect:
  always:
    archer: {face_down: true}
---
title: Two Auras flip Kitsune Mystic
battlefield:
  - {card: Kitsune Mystic, as: fox}
  - {card: Holy Strength, attached_to: fox}
  - {card: Holy Strength, attached_to: fox}
do:
  - {go_to: end}
expect:
  always:
    fox: {power: 6, toughness: 9}
