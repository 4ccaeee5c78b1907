title: A spell with buyback that loses its target goes to the graveyard
battlefield:
  - {card: Phantasmal Bear, as: p, controller: B}
do:
  - {cast: Capsize, target: p, kicked: true}
expect:
  always: {A: {graveyard: [Capsize]}}
---
title: An Adventure that loses its target goes to the graveyard
battlefield:
  - {card: Phantasmal Bear, as: p, controller: B}
do:
  - {cast: Spew Flame, target: p}
expect:
  always: {A: {graveyard: 1, exile: 0, library: 40}}
---
title: A spell with rebound that loses its target goes to the graveyard
battlefield:
  - {card: Phantasmal Bear, as: p, controller: B}
do:
  - {cast: Staggershock, target: p}
expect:
  always: {A: {graveyard: 1, exile: 0}}
---
title: A bestowed spell that loses its target is a creature
battlefield:
  - {card: Phantasmal Bear, as: p}
do:
  - {cast: Nyxborn Rollicker, bestow: true, target: p, as: n}
expect:
  always: {n: {zone: battlefield, power: 1, toughness: 1, subtypes: [Satyr]}}
---
title: A mutating spell that loses its target enters
battlefield:
  - {card: Phantasmal Bear, as: p}
do:
  - {cast: Vulpikeet, mutate: over, target: p, as: n}
expect:
  always: {n: {zone: battlefield, power: 2, toughness: 3}, p: {zone: graveyard}}
---
title: Two world enchantments that enter together both go
A: {graveyard: [Gravity Sphere, Concordant Crossroads]}
do:
  - {cast: Replenish}
expect:
  always: {A: {battlefield: 0}}
---
title: A ninja that comes in is an unblocked attacker
A: {hand: [{card: Ninja of the Deep Hours, as: n}, {card: Mistblade Shinobi, as: m}]}
battlefield:
  - {card: Grizzly Bears, as: bear}
do:
  - {attack: [bear]}
  - {block: {}}
  - {activate: n}
  - {activate: m}
  - {go_to: second_main}
expect:
  always: {n: {zone: hand}, m: {zone: battlefield}, bear: {zone: hand}}
---
title: An attacked planeswalker that is stolen leaves combat
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Garruk Wildspeaker, as: g, controller: B}
do:
  - {attack: [bear], target: g}
  - {cast: Confiscate, target: g}
  - {go_to: second_main}
expect:
  always: {g: {counters: {loyalty: 3}}}
---
title: A bounced token cannot be discarded
battlefield:
  - {card: Grizzly Bears, as: bear, controller: B, token: true}
do:
  - {cast: {name: Snap Back, type_line: Instant, oracle_text: Return target creature to its owner's hand. Each opponent discards a card.}, target: bear}
expect:
  always: {B: {hand: 6}}
---
title: A finished Saga is sacrificed
battlefield:
  - Mayhem Devil
  - {card: History of Benalia, as: h, counters: {lore: 2}}
do:
  - {go_to: main}
  - {go_to: main, pick: [B]}
expect:
  always: {B: {life: 19}, h: {zone: graveyard}}
---
title: A revealed card's mana value is read after it has moved
A: {library: [Craw Wurm, 9]}
battlefield:
  - Dark Confidant
do:
  - {go_to: main}
  - {go_to: main}
expect:
  always: {A: {life: 14}}
---
title: Coiling Oracle leaves a land on the battlefield
A: {library: [{card: Forest, as: f}, 5]}
do:
  - {cast: Coiling Oracle}
expect:
  always: {f: {zone: battlefield}}
---
title: Sower phasing out ends its effect
battlefield:
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {cast: Sower of Temptation, as: s, target: bear}
  - {cast: Slip Out the Back, target: s}
expect:
  always: {bear: {controller: B}}
---
title: Elbrus transforms and unattaches
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: 'Elbrus, the Binding Blade', as: e, attached_to: bear}
do:
  - {attack: [bear]}
  - {go_to: second_main}
expect:
  always: {e: {power: 13, toughness: 13, attached_to: null}}
---
title: Double strike with trample goes through when the blocker is dead
battlefield:
  - {card: Colossal Dreadmaw, as: maw}
  - {card: Fireshrieker, attached_to: maw}
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {attack: [maw]}
  - {block: {bear: maw}}
  - {go_to: second_main, pick: [2]}
expect:
  always: {B: {life: 10}}
---
title: Double strike without trample stays blocked
battlefield:
  - {card: Craw Wurm, as: wurm}
  - {card: Fireshrieker, attached_to: wurm}
  - {card: Grizzly Bears, as: bear, controller: B}
do:
  - {attack: [wurm]}
  - {block: {bear: wurm}}
  - {go_to: second_main}
expect:
  always: {B: {life: 20}, wurm: {damage: 0}}
---
title: Trample against protection
battlefield:
  - {card: Ball Lightning, as: b}
  - {card: Kor Firewalker, as: k, controller: B}
do:
  - {attack: [b]}
  - {block: {k: b}}
  - {go_to: second_main, pick: [2]}
expect:
  always: {B: {life: 16}, k: {zone: battlefield}}
---
title: Trample is assigned before doubling
battlefield:
  - {card: Colossal Dreadmaw, as: maw}
  - Furnace of Rath
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {attack: [maw]}
  - {block: {giant: maw}}
  - {go_to: second_main, pick: [3]}
expect:
  always: {B: {life: 14}, maw: {zone: graveyard}}
---
title: Falter covers a later creature
battlefield:
  - {card: Grizzly Bears, as: bear}
do:
  - {cast: Falter}
  - {enter: Hill Giant, player: B, as: g}
  - {attack: [bear]}
  - {block: {g: bear}}
expect:
  always: {illegal: 4}
---
title: Falter spares a creature that gains flying
battlefield:
  - {card: Grizzly Bears, as: bear}
  - {card: Hill Giant, as: giant, controller: B}
do:
  - {cast: Falter}
  - {cast: Jump, target: giant}
  - {attack: [bear]}
  - {block: {giant: bear}}
  - {go_to: second_main}
expect:
  always: {bear: {zone: graveyard}}
---
title: A card that a replacement exiles is linked to its source
battlefield:
  - {card: Void Maw, as: m}
  - {card: Grizzly Bears, as: bear}
do:
  - {remove: bear}
  - {activate: m}
expect:
  always: {m: {power: 6, toughness: 7}, bear: {zone: graveyard}}
---
title: Reanimate on a Clone loses the card's value
B: {graveyard: [{card: Clone, as: g}]}
battlefield:
  - {card: Craw Wurm, as: wurm}
do:
  - {cast: Reanimate, target: g, pick: [wurm]}
expect:
  always: {A: {life: 16}}
---
title: A Vehicle in a graveyard shows no size
battlefield:
  - {card: Smuggler's Copter, as: c}
do:
  - {remove: c}
expect:
  always: {c: {power: null}}
---
title: The part of an effect that changes the rules covers a later creature (611.2c)
battlefield:
  - {name: Lamp, type_line: Artifact, oracle_text: "{1}: Creatures you control gain hexproof until end of turn and can't be blocked this turn."}
  - {card: Craw Wurm, as: wurm, controller: B}
do:
  - {activate: Lamp}
  - {enter: Raging Goblin, as: late}
  - {attack: [late]}
  - {block: {wurm: late}}
expect:
  always:
    illegal: 4
    late: {keywords: [haste]}
