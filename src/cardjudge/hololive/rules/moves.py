"""Chapters 4 and 5: the one path by which each kind of move is made, with its replacements and triggers."""

from cardjudge.hololive.rules import layers, powers, replacements, triggers
from cardjudge.hololive.rules.frame import Frame, Occurrence
from cardjudge.hololive.rules.state import GameState, Holomem, Known
from cardjudge.kernel.chance import without
from cardjudge.kernel.decision import Flow


def draw(game: GameState, source: Frame | None, player: int, count: int, from_bottom: bool = False) -> None:
    """5.7. Running out of cards loses only in the draw step (Q195)."""
    zones = game.players[player]
    cards = [zones.deck.pop(0 if from_bottom else -1) for _ in range(min(count, len(zones.deck)))]
    zones.hand += cards
    if game.mixed:
        game.mixed = without(game.mixed, cards)
    if game.tell:
        game.tell.drew(source, player, cards, count)


def move(
    game: GameState, source: Frame | None, cards: list[int], to: str, end: str = "top", rule: str = ""
) -> Flow[list[str]]:
    """Put the cards into a pile of their owner's, one after another. Returns where each came from."""
    origins: list[str] = []
    batches: dict[tuple[int, str], tuple[list[int], Holomem | None]] = {}
    departed: list[Holomem] = []
    if to == "archive" and "replace archive" in game.words:
        origins = [game.locate(card)[0] for card in cards]
        moving = yield from replacements.replace_archiving(game, source, cards)
    else:
        moving = cards
    mixed, is_watched = game.mixed, game.tell is not None or (to == "archive" and "archive" in game.words)
    for card in moving:
        origin, holder = _take_out(game, card, departed)
        if moving is cards:
            origins.append(origin)
        owner = game.owners[card]
        pile = game.players[owner].pile(to)
        pile.insert(0 if end == "bottom" else len(pile), card)
        if is_watched:
            batches.setdefault((owner, origin), ([], holder))[0].append(card)
    if mixed and to in ("holo_power", "life"):  # face down, and still in any order
        game.mixed = (*without(mixed, moving), *without(tuple([each & set(moving) for each in mixed]), []))
    for (owner, origin), (batch, holder) in batches.items():
        if game.tell:
            game.tell.moved(source, batch, origin, to, end, rule)
        if to == "archive" and "archive" in game.words:
            event = Occurrence(game, "archive", owner, holder, source)
            event.cards, event.origin = batch, origin
            triggers.announce(game, event)
    for holomem in departed:
        if to == "deck":
            triggers.announce_of(game, "return_to_deck", holomem, source)
        if holomem.stack and not holomem.downed:
            yield from move(game, None, holomem.stack[::-1], "archive", rule="4.4.7")
        if not (holomem.downed or holomem.stack or holomem.attached or holomem.cheer):
            game.orphans.remove(holomem)  # 11.4.1 has nothing to do
    return origins


def _take_out(game: GameState, card: int, departed: list[Holomem]) -> tuple[str, Holomem | None]:
    origin, pile, holder = game.locate(card)
    if holder is not None and card == holder.top and not holder.gone:
        leave_stage(game, holder)
        departed.append(holder)
    pile.remove(card)
    if game.mixed:
        game.mixed = without(game.mixed, [card])
    return origin, holder


def leave_stage(game: GameState, holomem: Holomem) -> None:
    """4.4.7. What was attached stays behind until rule processing archives it (11.4.1)."""
    known = Known(holomem.copy(), layers.colors(game, holomem.top, holomem), layers.hp(game, holomem))
    game.last_known.remember(holomem.id, known)
    player = game.players[holomem.owner]
    player.stage.remove(holomem)
    _vacate(game, holomem)
    holomem.gone = True
    game.orphans.append(holomem)
    if game.tell:
        game.tell.left(holomem)


def _arrive(game: GameState, card: int, origin: str) -> None:
    game.since[card] = game.next_serial()
    if origin != "stage":
        powers.forget_uses(game, card)


def put_on_stage(game: GameState, source: Frame | None, card: int, at: str = "back") -> Holomem:
    """5.13, 4.6.3."""
    origin, _ = _take_out(game, card, [])
    holomem = Holomem(game.next_serial(), game.owners[card], card, game.cards[card], at, game.turn)
    game.players[holomem.owner].seat(holomem)
    _arrive(game, card, origin)
    if game.tell:
        game.tell.entered(source, holomem, origin)
    triggers.announce_of(game, "enter", holomem, source)
    return holomem


def attach(game: GameState, source: Frame | None, card: int, holomem: Holomem, played: bool = False) -> str:
    """5.17.2, 5.21. A card that was `played` comes from the hand. Returns where it came from."""
    origin, before = _take_out(game, card, [])
    origin = "hand" if played else origin
    if game.cards[card].type == "cheer":
        holomem.cheer.append(card)
    else:
        holomem.attached.append(card)
        _arrive(game, card, origin)
    if game.tell:
        game.tell.attached(source, card, holomem, origin, before)
    if "attach" in game.words:
        event = Occurrence(game, "attach", holomem.owner, holomem, source)
        event.cards, event.origin = [card], origin
        triggers.announce(game, event)
    return origin


def bloom(game: GameState, source: Frame | None, holomem: Holomem, card: int) -> None:
    """5.14: it is the same holomem, with its damage and the effects on it."""
    origin, _ = _take_out(game, card, [])
    level_before = holomem.printed.level
    holomem.stack.append(card)
    holomem.top, holomem.printed = card, game.cards[card]
    holomem.bloomed_on = game.turn
    _arrive(game, card, "")
    if game.tell:
        game.tell.bloomed(source, holomem, origin)
    triggers.announce_of(game, "bloom", holomem, source)
    if holomem.printed.level != level_before:  # Q113
        triggers.announce_of(game, "level_up", holomem, source)


def reposition(
    game: GameState, source: Frame | None, moves: list[tuple[Holomem, str]], rule: str = ""
) -> None:
    """Each holomem goes to its new position, all at once (4.4.4, 5.10.1)."""
    before = [holomem.at for holomem, _ in moves]
    for holomem, _ in moves:
        _vacate(game, holomem)
    for holomem, at in moves:
        player = game.players[holomem.owner]
        player.stage.remove(holomem)
        holomem.at = at
        player.seat(holomem)
        game.since[holomem.top] = game.next_serial()
    for index, (holomem, _) in enumerate(moves):
        if game.tell:
            game.tell.repositioned(source, holomem, before[index], rule)
        triggers.announce_of(game, "move", holomem, source)


def _vacate(game: GameState, holomem: Holomem) -> None:
    player = game.players[holomem.owner]
    if holomem.at == "center":
        player.center = None
    elif holomem.at == "collab":
        player.collab = None


def set_resting(game: GameState, source: Frame | None, holomem: Holomem, resting: bool) -> None:
    if holomem.resting == resting:
        return  # 1.3.2.1
    holomem.resting = resting
    if game.tell:
        game.tell.rested(source, holomem)
    if not resting:
        triggers.announce_of(game, "wake", holomem, source)
