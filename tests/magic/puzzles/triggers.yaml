title: Torpor Orb stops evoke too
battlefield:
  - Torpor Orb
  - Soul Warden
do:
  - {cast: Mulldrifter, as: drifter, paying: evoke}
expect:
  always:
    drifter: {zone: battlefield}
    A: {hand: 7, life: 20}
---
title: Torpor Orb stops landfall only for a land creature
battlefield:
  - Torpor Orb
  - {card: Steppe Lynx, as: lynx}
do:
  - {enter: Dryad Arbor}
  - {enter: Forest}
expect:
  always:
    lynx: {power: 2, toughness: 3}
---
title: An unread trigger that is stopped does not matter
battlefield:
  - Torpor Orb
do:
  - {cast: Phyrexian Dreadnought, as: big}
expect:
  always:
    big: {power: 12, toughness: 12}
---
title: Panharmonicon doubles only its controller's triggers
battlefield:
  - Panharmonicon
  - Soul Warden
  - {card: Soul Warden, controller: B}
do:
  - {cast: Mulldrifter}
expect:
  always:
    A: {hand: 11, life: 22}
    B: {life: 21}
---
title: Two Panharmonicons make three triggers (603.2d)
battlefield:
  - Panharmonicon
  - Panharmonicon
do:
  - {cast: Elvish Visionary}
expect:
  always:
    A: {hand: 10}
---
title: Elesh Norn doubles one side's triggers and stops the other's
battlefield:
  - Elesh Norn, Mother of Machines
  - Soul Warden
  - {card: Soul Warden, controller: B}
do:
  - {cast: Elvish Visionary, player: B}
expect:
  always:
    A: {life: 22}
    B: {life: 20, hand: 7}
---
title: A delayed trigger knows how much life was gained
battlefield:
  - {card: Vizkopa Guildmage, as: mage}
do:
  - {activate: mage, ability: 2}
  - {cast: Sacred Nectar}
expect:
  always:
    B: {life: 16}
    A: {life: 24}
---
title: Roles for several creatures enter together
battlefield:
  - {name: Herald, type_line: Artifact, oracle_text: 'Whenever one or more tokens you control enter, you gain 1 life.'}
  - {card: Grizzly Bears, as: bear, controller: B}
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Asinine Antics}
expect:
  always:
    bear: {power: 1, toughness: 1}
    giant: {power: 1, toughness: 1}
    A: {life: 21}
---
title: Equipment that leaves the battlefield becomes unattached (701.3d)
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Grafted Wargear, as: gear, attached_to: bear}
do:
  - {cast: Shatter, target: gear}
expect:
  always:
    bear: {zone: graveyard}
---
title: A card that is cast from a graveyard leaves it
A: {graveyard: [Think Twice]}
battlefield:
  - Quintorius, Field Historian
do:
  - {cast: Think Twice, paying: flashback}
expect:
  always:
    A: {battlefield: 2}
---
title: Amulet of Vigor untaps only its controller's permanents
battlefield:
  - Amulet of Vigor
do:
  - {enter: Azorius Guildgate, as: mine}
  - {enter: Azorius Guildgate, as: theirs, player: B}
expect:
  always:
    mine: {tapped: false}
    theirs: {tapped: true}
---
title: Cryptolith Fragment needs both life totals low
turn: {player: B}
A: {life: 10}
B: {life: 11}
battlefield:
  - {card: Cryptolith Fragment, as: stone}
do:
  - {go_to: main}
expect:
  always:
    stone: {name: Cryptolith Fragment}
---
title: Each card of a merged permanent is put into the graveyard
battlefield:
  - {card: Profane Memento, controller: B}
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Dreamtail Heron, target: bear, mutate: over}
  - {remove: bear}
expect:
  always:
    B: {life: 22}
---
title: A player's attack triggers once (508.3e)
battlefield:
  - {card: 'Lulu, Stern Guardian', controller: B}
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant}
do:
  - {attack: [bear, giant], pick: [bear]}
expect:
  always:
    bear: {counters: {stun: 1}}
    giant: {counters: {}}
---
title: The attacking player is "that player"
turn: {player: B}
battlefield:
  - {card: Grizzly Bears, as: bear, controller: B}
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Emberwilde Captain, player: A}
  - {attack: [bear, giant]}
expect:
  always:
    B: {life: 13}
---
title: '"That player" is the one that you attack'
battlefield:
  - Ordruun Mentor
  - {card: Grizzly Bears, as: bear}
do:
  - {attack: [bear]}
expect:
  always:
    bear: {keywords: [first strike]}
