title: A token may be called without the word Token
battlefield:
  - {card: Glorious Anthem, as: anthem}
do:
  - {cast: Raise the Alarm}
  - {cast: Giant Growth, target: Soldier 2}
  - {cast: Kinsbaile Skirmisher, pick: [Soldier]}
expect:
  always:
    Soldier: {power: 3, toughness: 3, name: Soldier}
    Soldier 2: {power: 5, toughness: 5}
---
title: A permanent written by its back face has that label
battlefield:
  - Insectile Aberration
do:
  - {cast: Giant Growth, target: Insectile Aberration}
expect:
  always:
    Insectile Aberration: {power: 6, toughness: 5}
---
title: To name every mode is to entwine
battlefield:
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Stir the Pride, mode: [1, 2]}
expect:
  always:
    bear: {power: 4, toughness: 4}
---
title: Protection and hexproof are spelt with their qualities
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Spirit Mantle, attached_to: bear}
  - {card: Progenitus, as: p}
  - {card: Stonecoil Serpent, as: s, counters: {+1/+1: 1}}
  - {card: Baneslayer Angel, as: b}
  - {card: Knight of Grace, as: k}
  - {card: Tel-Jilad Chosen, as: t}
expect:
  always:
    bear: {keywords: [protection from creatures]}
    p: {keywords: [protection from everything]}
    s: {keywords: {has: [protection from multicolored]}}
    b: {keywords: {has: [protection from demons, protection from dragons]}}
    k: {keywords: {has: [hexproof from black]}}
    t: {keywords: {has: [protection from artifacts]}}
---
title: A permanent's unread attack rule does not cloud its casting
battlefield:
  - {card: Forest, as: forest}
do:
  - {cast: Stormtide Leviathan}
expect:
  always:
    forest: {subtypes: {has: [Island]}}
---
title: An unread ban on paying life does not matter until life is paid
battlefield:
  - {card: Angel of Jubilation, as: a1}
  - {card: Grizzly Bears, as: bear}
  - {card: Walking Corpse, as: z}
do:
  - {cast: Giant Growth, target: bear}
expect:
  always:
    bear: {power: 6, toughness: 6}
    z: {power: 2, toughness: 2}
    a1: {power: 3, toughness: 3}
---
title: An unread ban on activating does not matter until something is activated
battlefield:
  - {card: Serra Angel, as: angel, controller: B}
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Overwhelming Splendor, target: B}
expect:
  always:
    angel: {power: 1, toughness: 1, abilities: 0}
    bear: {power: 2, toughness: 2}
---
title: An unread untapping rule does not matter within one turn
battlefield:
  - {card: Prophet of Kruphix, as: p}
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Conspiracy, pick: [Elf]}
expect:
  always:
    p: {subtypes: [Elf]}
---
title: An unread rule about discarding does not matter until a discard
battlefield:
  - {card: Dryad Militant, as: m}
  - Wilt-Leaf Liege
do:
  - {cast: Giant Growth, target: m}
expect:
  always:
    m: {power: 7, toughness: 6}
    A: {exile: [Giant Growth]}
---
title: Unread limits on drawing and untapping do not matter until then
battlefield:
  - Spirit of the Labyrinth
  - Winter Orb
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Giant Growth, target: bear}
expect:
  always:
    bear: {power: 5, toughness: 5}
---
title: An unread prevention of two sentences waits for damage
battlefield:
  - {card: Phantom Centaur, as: centaur, counters: {+1/+1: 3}}
do:
  - {cast: Giant Growth, target: centaur}
expect:
  always:
    centaur: {power: 8, toughness: 6}
---
title: A granted ability may be declined by its granter's label
battlefield:
  - {card: The Tabernacle at Pendrell Vale, as: land}
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {go_to: main, decline: [land]}
expect:
  always:
    bear: {zone: graveyard}
