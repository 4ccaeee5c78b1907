title: Either effect may exile a creature, and Gisa finds only her own (616.1, 607.2b)
battlefield:
- Gisa, Glorious Resurrector
- Rest in Peace
- {card: Grizzly Bears, as: bear, controller: B}
turn: {player: B}
do:
- {remove: bear}
- {go_to: main}
expect:
  possible:
  - bear: {zone: exile}
  - bear: {zone: battlefield, controller: A}
---
title: A pick settles which effect exiles it
battlefield:
- Leyline of the Void
- Rest in Peace
- {card: Grizzly Bears, as: bear, controller: B}
do:
- remove: bear
  pick: [Rest in Peace]
expect:
  never:
  - order:
    - {kind: replace, card: Leyline of the Void}
---
title: Two effects that exile instead can each be the one (616.1)
battlefield:
- Leyline of the Void
- Rest in Peace
- {card: Grizzly Bears, as: bear, controller: B}
do:
- {remove: bear}
expect:
  possible:
  - order:
    - {kind: replace, card: Leyline of the Void}
  - order:
    - {kind: replace, card: Rest in Peace}
---
title: Two doublings of damage apply in either order (616.1)
battlefield: [Furnace of Rath, Dictate of the Twin Gods]
do:
- {cast: Shock, target: B}
expect:
  always:
    B: {life: 12}
  possible:
  - order:
    - {kind: replace, card: Furnace of Rath}
    - {kind: replace, card: Dictate of the Twin Gods}
  - order:
    - {kind: replace, card: Dictate of the Twin Gods}
    - {kind: replace, card: Furnace of Rath}
---
title: Two doublings of tokens apply in either order (616.1)
battlefield: [Parallel Lives, Anointed Procession]
do:
- {cast: Raise the Alarm}
expect:
  always:
    A: {battlefield: 10}
  possible:
  - order:
    - {kind: replace, card: Parallel Lives}
    - {kind: replace, card: Anointed Procession}
  - order:
    - {kind: replace, card: Anointed Procession}
    - {kind: replace, card: Parallel Lives}
---
title: Two additions of counters apply in either order (616.1)
battlefield:
- Hardened Scales
- {card: Conclave Mentor, as: mentor}
do:
- {cast: Battlegrowth, target: mentor}
expect:
  always:
    mentor: {power: 5}
  possible:
  - order:
    - {kind: replace, card: Hardened Scales}
    - {kind: replace, card: Conclave Mentor}
  - order:
    - {kind: replace, card: Conclave Mentor}
    - {kind: replace, card: Hardened Scales}
---
title: Two doublings of life apply in either order (616.1)
battlefield: [Boon Reflection, Rhox Faithmender]
do:
- {cast: Sacred Nectar}
expect:
  always:
    A: {life: 36}
  possible:
  - order:
    - {kind: replace, card: Boon Reflection}
    - {kind: replace, card: Rhox Faithmender}
  - order:
    - {kind: replace, card: Rhox Faithmender}
    - {kind: replace, card: Boon Reflection}
---
title: Either of two effects may be the one that taps a newcomer (616.1)
battlefield: [Kismet, Imposing Sovereign]
do:
- {enter: Grizzly Bears, player: B}
expect:
  possible:
  - order:
    - {kind: replace, card: Kismet}
  - order:
    - {kind: replace, card: Imposing Sovereign}
---
title: Ten tokens under two such effects are searched in full
battlefield: [Kismet, Imposing Sovereign]
do:
- {cast: Secure the Wastes, player: B, x: 10}
expect:
  always:
    B: {battlefield: 10}
---
title: What is not paid for is sacrificed all at once (608.2f)
battlefield: [Blood Artist, Grizzly Bears, Hill Giant]
A: {life: 4}
do:
- cast: Killing Wave
  x: 5
  pick: [B, B, B]
expect:
  always:
    B: {life: 17}
---
title: Each creature may be paid for or not
battlefield: [Grizzly Bears, Hill Giant]
do:
- {cast: Killing Wave, x: 2}
expect:
  possible:
  - A:
      life: 18
      battlefield: [Hill Giant]
  - A:
      life: 18
      battlefield: [Grizzly Bears]
  - A: {life: 16}
  never:
  - A: {life: 20, battlefield: 1}
---
title: A for each that moves cards is done in any order (608.2f)
battlefield: [Grizzly Bears, Hill Giant]
do:
- cast: {name: Cull, type_line: Sorcery, oracle_text: 'For each creature you control, you may sacrifice that creature.'}
expect:
  possible:
  - order:
    - {kind: dies, card: Hill Giant}
    - {kind: dies, card: Grizzly Bears}
  - order:
    - {kind: dies, card: Grizzly Bears}
    - {kind: dies, card: Hill Giant}
---
title: A card in hand may be spliced (702.47a)
A:
  hand: [Lava Spike, Glacial Ray]
do:
- {cast: Lava Spike, target: B}
expect:
  possible:
  - B: {life: 17}
  - B: {life: 15}
  always:
    A:
      hand: [Glacial Ray]
---
title: An empty list settles splicing
A:
  hand: [Lava Spike, Glacial Ray]
do:
- cast: Lava Spike
  target: B
  splice: []
expect:
  always:
    B: {life: 17}
    A: {life: 20}
---
title: Declining settles splicing
A:
  hand: [Lava Spike, Glacial Ray]
do:
- cast: Lava Spike
  target: B
  decline: [splice]
expect:
  always:
    B: {life: 17}
    A: {life: 20}
---
title: A card with no target is not spliced (702.47b)
A:
  hand: [Lava Spike, Kodama's Might]
do:
- {cast: Lava Spike, target: B}
expect:
  always:
    B: {life: 17}
---
title: Runed Halo protects from the chosen name (702.16b)
A: {life: 20}
do:
- enter: Runed Halo
  pick: [Shock]
- {cast: Lightning Bolt, player: B, target: A}
- {cast: Shock, player: B, target: A}
expect:
  always:
    illegal: 3
    A: {life: 17}
---
title: Runed Halo prevents damage from the chosen name (702.16e)
battlefield:
- {card: Hill Giant, controller: B}
turn: {player: B}
do:
- {enter: Runed Halo, player: A}
- attack: [Hill Giant]
- {go_to: second_main}
expect:
  possible:
  - A: {life: 20}
  - A: {life: 17}
---
title: An Omen is shuffled into the library (720.3d)
A:
  hand: [Dirgur Island Dragon]
  library: 6
do:
- {cast: Skimming Strike}
- {cast: Divination}
expect:
  possible:
  - A:
      hand:
        has: [Dirgur Island Dragon]
  - A:
      hand:
        lacks: [Dirgur Island Dragon]
---
title: An open X is bounded by the cards that it can target
B:
  graveyard: [Shock, Opt]
do:
- {cast: Suffer the Past}
expect:
  never:
  - {illegal: 1}
  possible:
  - B: {life: 18}
  - B: {life: 19}
  - B: {life: 20}
---
title: An open X fits the player who is named
B:
  graveyard: [Shock]
A:
  graveyard: [Opt, Forest]
do:
- {cast: Suffer the Past, target: B}
expect:
  never:
  - {illegal: 1}
  - B: {life: 18}
  possible:
  - B: {life: 19}
---
title: An open X covers the targets that are named
B:
  graveyard: [Shock, Opt]
do:
- cast: Suffer the Past
  target: [B, Shock, Opt]
expect:
  always:
    B: {life: 18}
---
title: A first target leaves enough for the second
B:
  graveyard: [Shock, Opt]
do:
- {cast: Suffer the Past, x: 2}
expect:
  always:
    B: {life: 18}
---
title: No more targets are chosen than there is damage to divide (601.2d)
battlefield: [Grizzly Bears, Hill Giant]
do:
- {cast: Rolling Thunder, x: 2}
expect:
  never:
  - {illegal: 1}
---
title: A library is shuffled even if what was to go into it has gone (701.24c)
A:
  hand: 0
  library: [4, Opt]
battlefield:
- {card: Alabaster Dragon, token: true}
do:
- {remove: Alabaster Dragon}
- {cast: Divination}
expect:
  possible:
  - A:
      hand:
        has: [Opt]
  - A:
      hand: [blank, blank]
---
title: The creatures that are found stay when the rest are shuffled away
battlefield: [Grizzly Bears, Hill Giant]
A: {library: [1, Craw Wurm, Serra Angel, 2]}
do:
- {cast: Divergent Transformations, target: [Grizzly Bears, Hill Giant]}
expect:
  always:
    A: {battlefield: [Craw Wurm, Serra Angel], library: 3}
---
title: A token that is made attacking a player cannot attack a planeswalker
battlefield: [Soaring Lightbringer, {card: Jace Beleren, controller: B}]
do: [{attack: [Soaring Lightbringer]}, {go_to: second_main}]
expect:
  always: {B: {life: 15}}
---
title: A starting permanent may have named a card that only an action brings
battlefield: [{card: Runed Halo, pick: [Shock]}]
do: [{cast: Shock, player: B, target: A}]
expect:
  always: {illegal: 1}
---
title: A second target means that the spell is kicked
battlefield: [Grizzly Bears, Craw Wurm]
do: [{cast: Jilt, target: [Grizzly Bears, Craw Wurm]}]
expect:
  always: {Grizzly Bears: {zone: hand}, Craw Wurm: {damage: 2}}
---
title: A target for each mode means that the spell is entwined
battlefield: [Grizzly Bears]
do: [{cast: Barbed Lightning, target: [Grizzly Bears, B]}]
expect:
  always: {Grizzly Bears: {zone: graveyard}, B: {life: 17}}
---
title: A spell whose kicker is declined cannot have the second target
battlefield: [Grizzly Bears, Craw Wurm]
do: [{cast: Jilt, target: [Grizzly Bears, Craw Wurm], decline: [kicker]}]
expect:
  always: {illegal: 1}
