title: A shield counter stops all damage that is dealt at once
battlefield:
  - {card: Craw Wurm, as: wurm, counters: {shield: 1}}
  - {card: Hill Giant, as: giant, controller: B}
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {attack: [wurm]}
  - {block: {giant: wurm, bear: wurm}}
  - {go_to: second_main}
expect:
  always: {wurm: {zone: battlefield, damage: 0, counters: {}}}
---
title: Hardened Scales adds once to counters from two sources on entering
battlefield:
  - Hardened Scales
  - 'Grumgully, the Generous'
do:
  - {cast: Spike Feeder, as: s}
expect:
  always: {s: {counters: {+1/+1: 4}}}
---
title: Doubling Season leaves combat damage with wither alone
battlefield:
  - {card: Doubling Season, controller: B}
  - {card: Wall of Stone, as: w, controller: B}
  - {card: Boggart Ram-Gang, as: g}
do:
  - {attack: [g]}
  - {block: {w: g}}
  - {go_to: second_main}
expect:
  always: {w: {counters: {-1/-1: 3}}}
---
title: Doubling Season leaves a loyalty cost alone
battlefield:
  - Doubling Season
do:
  - {cast: Garruk Wildspeaker, as: g}
  - {enter: Forest, as: f}
  - {enter: Island, as: i}
  - {activate: g, ability: 1, target: [f, i]}
expect:
  always: {g: {counters: {loyalty: 7}}}
---
title: Doubling Season leaves counters that are a cost alone
battlefield:
  - Doubling Season
  - {card: Devoted Druid, as: d, tapped: true}
do:
  - {activate: d}
expect:
  always: {d: {counters: {-1/-1: 1}}}
---
title: Winding Constrictor adds to counters that are a cost
battlefield:
  - Winding Constrictor
  - {card: Devoted Druid, as: d, tapped: true}
do:
  - {activate: d}
expect:
  always: {d: {zone: graveyard}}
---
title: An indestructible umbra is not destroyed
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Hyena Umbra, as: h, attached_to: bear}
  - {card: 'Avacyn, Angel of Hope', as: a, controller: B}
  - {card: Indestructibility, attached_to: h}
do:
  - {cast: Murder, target: bear}
expect:
  always: {bear: {zone: battlefield}, h: {zone: battlefield}}
---
title: Umbra armor saves from a sweeper that also hits the Aura
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Hyena Umbra, as: h, attached_to: bear}
do:
  - {cast: Planar Cleansing}
expect:
  always: {bear: {zone: battlefield}, h: {zone: graveyard}}
---
title: Regenerating taps the creature for triggers
battlefield:
  - Judge of Currents
  - {card: River Boa, as: r}
  - {card: Conspiracy, pick: [Merfolk]}
do:
  - {activate: r}
  - {cast: Murder, target: r, use: [Judge of Currents]}
expect:
  always: {A: {life: 21}}
---
title: Sutured Ghoul cannot exile itself
A: {graveyard: [{card: Sutured Ghoul, as: g}, Craw Wurm]}
battlefield:
  - Glorious Anthem
do:
  - {cast: Zombify, target: g}
expect:
  never: [g: {zone: exile}]
---
title: Sutured Ghoul cannot exile what enters with it
A: {graveyard: [{card: Sutured Ghoul, as: g}, {card: Craw Wurm, as: w}]}
battlefield:
  - Glorious Anthem
do:
  - {cast: Rise of the Dark Realms}
expect:
  always: {w: {zone: battlefield}, g: {power: 1, toughness: 1}}
---
title: Clone of a plain Clone chooses again
battlefield:
  - Glorious Anthem
  - {card: Craw Wurm, as: wurm}
do:
  - {cast: Clone, as: k, decline: [Clone]}
  - {cast: Clone, as: c, pick: [k, wurm]}
expect:
  always: {c: {name: Craw Wurm}}
---
title: Golgari Grave-Troll counts itself
A: {graveyard: [{card: Golgari Grave-Troll, as: g}, Craw Wurm]}
do:
  - {cast: Zombify, target: g}
expect:
  always: {g: {counters: {+1/+1: 2}}}
---
title: Tokens enter with counters doubled
battlefield:
  - Doubling Season
  - 'Grumgully, the Generous'
do:
  - {cast: Dragon Fodder, as: g}
expect:
  always: {g: {power: 3, toughness: 3}, A: {battlefield: 6}}
---
title: Spark Double with Hardened Scales
battlefield:
  - {card: Grizzly Bears, as: bear}
  - Hardened Scales
do:
  - {cast: Spark Double, as: c, pick: [bear]}
expect:
  always: {c: {power: 4, toughness: 4}}
---
title: Creatures that enter together do not give each other counters
A: {graveyard: ['Grumgully, the Generous', {card: Grizzly Bears, as: b}]}
do:
  - {cast: Rise of the Dark Realms}
expect:
  always: {b: {counters: {}}}
---
title: Clone cannot copy what enters with it
A: {graveyard: [Craw Wurm, {card: Clone, as: c}]}
do:
  - {cast: Rise of the Dark Realms}
expect:
  always: {c: {zone: graveyard}}
---
title: A God entering counts no devotion of its own for counters
battlefield:
  - 'Grumgully, the Generous'
  - Leatherback Baloth
do:
  - {cast: 'Nylea, God of the Hunt', as: n}
expect:
  always: {n: {counters: {}, types: {has: [Creature]}}}
---
title: A God entering with enough devotion triggers Soul Warden
battlefield:
  - Soul Warden
  - Leatherback Baloth
  - {card: Llanowar Elves, as: elf}
do:
  - {cast: 'Nylea, God of the Hunt', as: n}
expect:
  always: {A: {life: 21}}
---
title: Humility stops entering with counters
battlefield:
  - Humility
do:
  - {cast: Spike Feeder, as: s}
expect:
  always: {s: {power: 1, toughness: 1, counters: {}}}
---
title: Humility stops an enters trigger
battlefield:
  - Humility
do:
  - {cast: Elvish Visionary}
expect:
  always: {A: {hand: 7}}
---
title: A rule about all creatures does not change its own source's entering (614.12)
battlefield:
  - Master Biomancer
do:
  - {cast: Winding Constrictor, as: snake}
expect:
  always:
    snake: {counters: {+1/+1: 2}}
---
title: A rule about its own source alone does (614.17d)
battlefield:
  - Master Biomancer
do:
  - {cast: Tatterkite, as: kite}
expect:
  always:
    kite: {counters: {}}
---
title: Counters for each card are put all at once
A: {graveyard: [Craw Wurm, Hill Giant]}
battlefield:
  - {card: 'Vraska, Regal Gorgon', as: vraska, counters: {loyalty: 11}}
  - {card: Grizzly Bears, as: bear}
  - Hardened Scales
do:
  - {activate: vraska, ability: 3}
expect:
  always:
    bear: {counters: {+1/+1: 3}}
---
title: Containment Priest exiles what is not cast, but for tokens and itself
A: {graveyard: [{card: Craw Wurm, as: wurm}]}
do:
  - {enter: Containment Priest}
  - {cast: Zombify, target: wurm}
  - {enter: Grizzly Bears, as: bear}
  - {cast: Hill Giant, as: giant}
  - {cast: Raise the Alarm}
expect:
  always:
    wurm: {zone: exile}
    bear: {zone: exile}
    giant: {zone: battlefield}
    A: {battlefield: 4}
---
title: Containment Priest exiles a blinked creature for good
battlefield:
  - Containment Priest
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Cloudshift, target: bear}
expect:
  always:
    bear: {zone: exile}
---
title: Bloodspore Thrinax counts its own counters
battlefield:
  - {card: Bloodspore Thrinax, counters: {+1/+1: 2}}
do:
  - {enter: Grizzly Bears, as: bear}
expect:
  always:
    bear: {power: 4, toughness: 4}
---
title: Ulasht counts a red and green creature twice
battlefield:
  - Burning-Tree Emissary
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: 'Ulasht, the Hate Seed', as: hydra}
expect:
  always:
    hydra: {power: 3, toughness: 3}
---
title: Umbra Mystic arms an opponent's Aura too
battlefield:
  - Umbra Mystic
  - {card: Grizzly Bears, as: bear}
  - {card: Pacifism, as: aura, controller: B, attached_to: bear}
do:
  - {cast: Murder, target: bear}
expect:
  always:
    bear: {zone: battlefield}
    aura: {zone: graveyard}
---
title: A spell's rule reaches what is about to enter
A: {graveyard: [{card: Craw Wurm, as: wurm}]}
do:
  - {cast: Hallowed Moonlight}
  - {cast: Zombify, target: wurm}
  - {cast: Raise the Alarm}
  - {cast: Grizzly Bears, as: bear}
expect:
  always:
    wurm: {zone: exile}
    A: {battlefield: [bear], exile: [Craw Wurm]}
