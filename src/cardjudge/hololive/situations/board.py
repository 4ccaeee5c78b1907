"""Reading a situation's board into a game."""

from cardjudge.hololive.narration.names import BLANK
from cardjudge.hololive.rules import layers
from cardjudge.hololive.rules.state import STAGE_LIMIT, GameState, Holomem
from cardjudge.hololive.situations import history, lasting, reachability
from cardjudge.hololive.situations.card_pool import CardPool, at_least, card_count, impossible
from cardjudge.hololive.situations.keys import HOLOMEM, KEYS, PILES, SIDE, TURN
from cardjudge.hololive.situations.labels import Labels
from cardjudge.intake import limits
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.judge.keys import Fields
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.shuffle import Shuffler
from cardjudge.kernel.text import Text

Seat = tuple[Holomem, str, Fields]
"""A starting holomem, its label, and what the file says of it."""


def read_board(board: Node, pool: CardPool) -> Labels:
    """The labels, which hold the game."""
    game, top = pool.game, KEYS.board.read(board)
    game.asks_all = True
    turn = TURN.read(top.get("turn"))
    sides = [SIDE.read(top.get(name)) for name in PLAYER_NAMES]
    _read_turn(game, turn, sides)
    seats = [seat for owner, side in enumerate(sides) for seat in _read_side(pool, owner, side)]
    effects = lasting.entries(sides)
    _give_ids(pool, seats, effects)
    history.read_history(pool, turn, sides)
    for _ in range(2):  # a bonus to HP may itself depend on damage
        for holomem, _label, fields in seats:
            _read_damage(game, holomem, fields)
    for holomem, _label, fields in seats:
        reachability.check_holomem(pool, holomem, fields)
    return pool.labels


def usual_turns(game: GameState, player: int) -> tuple[int, int]:
    """How many turns the player has begun and the number of their last, if nobody took an extra one."""
    if player == game.turn_player:
        return (game.turn + 1) // 2, max(0, game.turn - 2)
    return game.turn // 2, game.turn - 1


def usual_first(game: GameState) -> int:
    return game.turn_player if game.turn % 2 else 1 - game.turn_player


def _read_turn(game: GameState, turn: Fields, sides: list[Fields]) -> None:
    game.turn_player = turn.value("player", 0)
    cause = Text("There is no turn {n}: the first is 1.", "第{n}ターンはありません。最初は第1ターンです。")
    game.turn = at_least(turn, "number", "6.2.1.13", cause) if "number" in turn else turn.value("number")
    game.step = _read_step(turn)
    if game.turn == 1 and game.step == "performance":
        cause = Text("Turn 1 has no performance step.", "第1ターンにパフォーマンスステップはありません。")
        impossible(turn["step"], "7.6.1", cause)
    game.first_player = turn.value("first", usual_first(game))
    if game.turn == 1 and game.first_player != game.turn_player:
        impossible(
            turn["first"], "6.2.1.13", Text("Turn 1 is the first player's.", "第1ターンは先攻のターンです。")
        )
    game.extra_turns = list(turn.value("extra_turns"))
    if "seed" not in turn:
        game.mixed = ()
    else:
        seed = turn.value("seed") or [0]
        game.shuffler = Shuffler(*seed) if len(seed) == 2 else Shuffler.seeded(seed[0])
    for index, (player, side) in enumerate(zip(game.players, sides, strict=True)):
        player.turns, player.last_turn = usual_turns(game, index)
        if "turns" in side:
            player.turns = _turn_count(side["turns"], int(index == game.turn_player), game.turn, game)
        if "last_turn" in side:
            player.last_turn = _turn_count(side["last_turn"], 0, game.turn - 1, game)


def _read_step(turn: Fields) -> str:
    if "step" in turn and fold(turn["step"].text()) in ("reset", "draw", "cheer", "end"):
        cause = Text(
            'A situation starts where a player can act: in "main" or "performance".',
            "状況は、プレイヤーが行動できる「main」か「performance」から始めます。",
        )
        impossible(turn["step"], "10.6.2", cause)
    return str(turn.value("step"))


def _turn_count(node: Node, least: int, most: int, game: GameState) -> int:
    number = node.integer(-limits.NUMBER)
    if not least <= number <= most:
        cause = Text(
            'In turn {turn}, "{key}" runs from {least} to {most}.',
            "第{turn}ターンでは、「{key}」は{least}から{most}までです。",
        )
        impossible(node, "7.1.1", cause(turn=game.turn, key=node.key, least=least, most=most))
    return number


def _read_side(pool: CardPool, owner: int, side: Fields) -> list[Seat]:
    player, name = pool.game.players[owner], PLAYER_NAMES[owner]
    oshi = side["oshi"] if "oshi" in side and not side["oshi"].is_null else Node(BLANK)
    if len(oshi.items()) > 1:
        impossible(oshi, "6.1.2", Text("A player has one oshi.", "推しホロメンは1人につき1枚だけです。"))
    player.oshi = pool.add(pool.card(oshi, "oshi"), owner)
    for zone in PILES:
        player.pile(zone).extend(pool.pile(side, zone, owner))
    written = [("center", "center", each) for each in _lone(side.get("center", Node(BLANK)), "4.7.3")]
    written += [("collab", "collab", each) for each in _lone(side.get("collab", Node(None)), "4.8.3")]
    back = [each for entry in side.each("back") for each in _several(entry)]
    written += [("back", f"back{number}", each) for number, each in enumerate(back, 1)]
    if len(written) > STAGE_LIMIT:
        cause = Text(
            "{player} has {n} holomem, and a stage holds six at most. An omitted center counts as one.",
            "{player}のホロメンが{n}人いますが、ステージの上限は6人です。"
            "center を省略した場合も1人と数えます。",
        )
        impossible(side["back"], "4.6.2.1", cause(player=name, n=len(written)))
    return [_read_holomem(pool, owner, at, f"{name}.{seat}", node) for at, seat, node in written]


def _lone(node: Node, rule: str) -> list[Node]:
    written = [each for entry in node.items() for each in _several(entry)]
    if len(written) > 1:
        impossible(
            node,
            rule,
            Text("This position holds one holomem at most.", "このポジションに置けるホロメンは1人までです。"),
        )
    return written


def _several(entry: Node) -> list[Node]:
    """As in a pile, a number stands for that many blanks."""
    return [Node(BLANK, entry.file, entry.line)] * card_count(entry) if entry.is_integer else [entry]


def _read_holomem(pool: CardPool, owner: int, at: str, seat: str, node: Node) -> Seat:
    game, labels = pool.game, pool.labels
    fields = HOLOMEM.read(node)
    label = labels.unused(fields.get("as") or Node(seat, node.file, node.line))
    labels.on_holomem[label] = 0  # its id comes once all are known
    top = pool.add(pool.holomem_card(fields), owner, label)
    holomem = Holomem(
        0, owner, top, game.cards[top], at, game.turn if fields.value("placed_this_turn") else 0
    )
    holomem.bloomed_on = game.turn if fields.value("bloomed_this_turn") else 0
    holomem.resting = fields.value("resting")
    holomem.stack = [*pool.pile(fields, "under", owner), top]
    if "under" in fields:
        reachability.settle_stack(pool, holomem, fields["under"])
    holomem.cheer = pool.pile(fields, "cheer", owner)[::-1]
    holomem.attached = pool.pile(fields, "attached", owner)[::-1]
    game.players[owner].seat(holomem)
    return holomem, label, fields


def _give_ids(pool: CardPool, seats: list[Seat], effects: list[lasting.Entry]) -> None:
    """Timestamps run in the order written, but a holomem comes after an effect that is not for it."""
    game, waiting = pool.game, list(seats)
    for position in range(len(effects) + 1):
        later = {label for entry in effects[position:] for label in entry.not_for(pool.labels)}
        for holomem, label, _ in [seat for seat in waiting if seat[1] not in later]:
            holomem.id = game.next_serial()
            pool.labels.give(label, holomem)
            for card in (holomem.top, *holomem.attached):
                game.since[card] = game.next_serial()
        waiting = [seat for seat in waiting if seat[1] in later]
        if position < len(effects):
            effects[position].stamp(pool)
    for entry in effects:
        entry.put_in_force(pool)


def _read_damage(game: GameState, holomem: Holomem, fields: Fields) -> None:
    if "damage" in fields and "hp_left" in fields:
        text = Text(
            'Give "damage" or "hp_left", not both.',
            "「damage」と「hp_left」は、どちらか一方だけ指定してください。",
        )
        fields["hp_left"].fail(text)
    if "damage" in fields:
        cause = Text(
            "Damage starts at 0 and healing stops there, so it cannot be {n}.",
            "ダメージは回復しても0未満にならないため、{n}にはできません。",
        )
        holomem.damage = at_least(fields, "damage", "5.23.1.1", cause)
    elif "hp_left" in fields:
        cause = Text(
            "A holomem is downed at 0 HP left, so it cannot have {n}. For one that is due, give 0.",
            "残りHPが0になるとダウンするため、{n}にはできません。ダウン処理を待つホロメンには0を指定してください。",
        )
        holomem.damage = max(0, layers.hp(game, holomem) - at_least(fields, "hp_left", "4.4.5.3", cause))
