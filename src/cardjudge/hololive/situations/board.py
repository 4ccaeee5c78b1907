"""Reading a situation's board into a game."""

from typing import Final

from cardjudge.hololive.narration.names import BLANK
from cardjudge.hololive.rules import layers
from cardjudge.hololive.rules.state import STAGE_LIMIT, GameState, Holomem
from cardjudge.hololive.situations import lasting, past, reachability
from cardjudge.hololive.situations.card_pool import CardPool, at_least, card_count, impossible
from cardjudge.hololive.situations.fields import Fields, flag, player_of
from cardjudge.hololive.situations.labels import Labels
from cardjudge.intake import limits
from cardjudge.intake.names import fold
from cardjudge.intake.node import Node
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.shuffle import Shuffler
from cardjudge.kernel.text import Text

PILES: Final = {"holo_power": 0, "hand": 0, "archive": 0, "deck": 20, "cheer_deck": 10, "life": 5}
"""With their default sizes."""
STEPS: Final = ("main", "performance")
DEFAULT_TURN: Final = 5
TURN_KEYS: Final = ("player", "number", "step", "first", "extra_turns", "seed", *past.TURN_KEYS)
PLAYER_KEYS: Final = (
    "oshi",
    *PILES,
    "center",
    "collab",
    "back",
    "turns",
    "last_turn",
    "lasting",
    *past.PLAYER_KEYS,
)
HOLOMEM_KEYS: Final = (
    *("card", "as", "under", "cheer", "attached", "damage", "hp_left", "hp"),
    *("resting", "placed_this_turn", "bloomed_this_turn"),
)


Seat = tuple[Holomem, str, Fields]
"""A starting holomem, its label, and what the file says of it."""


def read_board(board: Node, stock: CardPool) -> Labels:
    """The labels, which hold the game."""
    game, top = stock.game, board.mapping(("turn", *PLAYER_NAMES))
    game.asks_all = True
    turn = top["turn"].mapping(TURN_KEYS) if "turn" in top else {}
    sides = [top[name].mapping(PLAYER_KEYS) if name in top else {} for name in PLAYER_NAMES]
    _read_turn(game, turn, sides)
    seats = [seat for owner, side in enumerate(sides) for seat in _read_side(stock, owner, side)]
    effects = lasting.entries(sides)
    _give_ids(stock, seats, effects)
    past.read_past(stock, turn, sides)
    for _ in range(2):  # a bonus to HP may itself depend on damage
        for holomem, _label, fields in seats:
            _read_damage(game, holomem, fields)
    for holomem, _label, fields in seats:
        reachability.check_holomem(stock, holomem, fields)
    return stock.labels


def usual_turns(game: GameState, player: int) -> tuple[int, int]:
    """How many turns the player has begun and the number of their last, if nobody took an extra one."""
    if player == game.turn_player:
        return (game.turn + 1) // 2, max(0, game.turn - 2)
    return game.turn // 2, game.turn - 1


def usual_first(game: GameState) -> int:
    return game.turn_player if game.turn % 2 else 1 - game.turn_player


def _read_turn(game: GameState, turn: Fields, sides: list[Fields]) -> None:
    game.turn_player = player_of(turn["player"]) if "player" in turn else 0
    cause = Text("There is no turn {n}: the first is 1.", "第{n}ターンはありません。最初は第1ターンです。")
    game.turn = at_least(turn["number"], 1, "6.2.1.13", cause) if "number" in turn else DEFAULT_TURN
    game.step = _read_step(turn["step"]) if "step" in turn else "main"
    if game.turn == 1 and game.step == "performance":
        cause = Text("Turn 1 has no performance step.", "第1ターンにパフォーマンスステップはありません。")
        impossible(turn["step"], "7.6.1", cause)
    game.first_player = player_of(turn["first"]) if "first" in turn else usual_first(game)
    if game.turn == 1 and game.first_player != game.turn_player:
        impossible(
            turn["first"], "6.2.1.13", Text("Turn 1 is the first player's.", "第1ターンは先攻のターンです。")
        )
    if "extra_turns" in turn:
        game.extra_turns = [player_of(each) for each in turn["extra_turns"].items()]
    if "seed" not in turn:
        game.mixed = ()
    else:
        seed = [each.integer(0, 2**31) for each in turn["seed"].items(2)] or [0]
        game.shuffler = Shuffler(*seed) if len(seed) == 2 else Shuffler.seeded(seed[0])
    for index, (player, side) in enumerate(zip(game.players, sides, strict=True)):
        player.turns, player.last_turn = usual_turns(game, index)
        if "turns" in side:
            player.turns = _turn_count(side["turns"], int(index == game.turn_player), game.turn, game)
        if "last_turn" in side:
            player.last_turn = _turn_count(side["last_turn"], 0, game.turn - 1, game)


def _read_step(node: Node) -> str:
    if fold(node.text()) in ("reset", "draw", "cheer", "end"):
        cause = Text(
            'A situation starts where a player can act: in "main" or "performance".',
            "状況は、プレイヤーが行動できる「main」か「performance」から始めます。",
        )
        impossible(node, "10.6.2", cause)
    return node.one_of(STEPS)


def _turn_count(node: Node, least: int, most: int, game: GameState) -> int:
    number = node.integer(-limits.NUMBER)
    if not least <= number <= most:
        cause = Text(
            'In turn {turn}, "{key}" runs from {least} to {most}.',
            "第{turn}ターンでは、「{key}」は{least}から{most}までです。",
        )
        impossible(node, "7.1.1", cause(turn=game.turn, key=node.key, least=least, most=most))
    return number


def _read_side(stock: CardPool, owner: int, side: Fields) -> list[Seat]:
    player, name = stock.game.players[owner], PLAYER_NAMES[owner]
    oshi = side["oshi"] if "oshi" in side and not side["oshi"].is_null else Node(BLANK)
    if len(oshi.items()) > 1:
        impossible(oshi, "6.1.2", Text("A player has one oshi.", "推しホロメンは1人につき1枚だけです。"))
    player.oshi = stock.add(stock.card(oshi, "oshi"), owner)
    for zone, size in PILES.items():
        player.pile(zone).extend(stock.pile(side.get(zone), owner, zone, size))
    written = [("center", "center", each) for each in _lone(side.get("center", Node(BLANK)), "4.7.3")]
    written += [("collab", "collab", each) for each in _lone(side.get("collab", Node(None)), "4.8.3")]
    back = [each for entry in side.get("back", Node(None)).items() for each in _several(entry)]
    written += [("back", f"back{number}", each) for number, each in enumerate(back, 1)]
    if len(written) > STAGE_LIMIT:
        cause = Text(
            "{player} has {n} holomem, and a stage holds six at most. An omitted center counts as one.",
            "{player}のホロメンが{n}人いますが、ステージの上限は6人です。"
            "center を省略した場合も1人と数えます。",
        )
        impossible(side["back"], "4.6.2.1", cause(player=name, n=len(written)))
    return [_read_holomem(stock, owner, at, f"{name}.{seat}", node) for at, seat, node in written]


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


def _read_holomem(stock: CardPool, owner: int, at: str, seat: str, node: Node) -> Seat:
    game, labels = stock.game, stock.labels
    fields = node.mapping(HOLOMEM_KEYS, required=["card"]) if node.is_mapping else {"card": node}
    label = labels.unused(fields.get("as") or Node(seat, node.file, node.line))
    labels.on_holomem[label] = 0  # its id comes once all are known
    top = stock.add(stock.holomem_card(fields), owner, label)
    holomem = Holomem(
        0, owner, top, game.cards[top], at, game.turn if flag(fields, "placed_this_turn") else 0
    )
    holomem.bloomed_on = game.turn if flag(fields, "bloomed_this_turn") else 0
    holomem.resting = flag(fields, "resting")
    holomem.stack = [*stock.pile(fields.get("under"), owner, "under"), top]
    if "under" in fields:
        reachability.settle_stack(stock, holomem, fields["under"])
    holomem.cheer = stock.pile(fields.get("cheer"), owner, "cheer")[::-1]
    holomem.attached = stock.pile(fields.get("attached"), owner, "attached")[::-1]
    game.players[owner].seat(holomem)
    return holomem, label, fields


def _give_ids(stock: CardPool, seats: list[Seat], effects: list[lasting.Entry]) -> None:
    """Timestamps run in the order written, but a holomem comes after an effect that is not for it."""
    game, waiting = stock.game, list(seats)
    for position in range(len(effects) + 1):
        later = {label for entry in effects[position:] for label in entry.not_for(stock.labels)}
        for holomem, label, _ in [seat for seat in waiting if seat[1] not in later]:
            holomem.id = game.next_serial()
            stock.labels.give(label, holomem)
            for card in (holomem.top, *holomem.attached):
                game.since[card] = game.next_serial()
        waiting = [seat for seat in waiting if seat[1] in later]
        if position < len(effects):
            effects[position].stamp(stock)
    for entry in effects:
        entry.put_in_force(stock)


def _read_damage(game: GameState, holomem: Holomem, fields: Fields) -> None:
    if "damage" in fields and "hp_left" in fields:
        fields["hp_left"].fail(
            Text(
                'Give "damage" or "hp_left", not both.',
                "「damage」と「hp_left」は、どちらか一方だけ指定してください。",
            )
        )
    if "damage" in fields:
        cause = Text(
            "Damage starts at 0 and healing stops there, so it cannot be {n}.",
            "ダメージは回復しても0未満にならないため、{n}にはできません。",
        )
        holomem.damage = at_least(fields["damage"], 0, "5.23.1.1", cause)
    elif "hp_left" in fields:
        cause = Text(
            "A holomem is downed at 0 HP left, so it cannot have {n}. For one that is due, give 0.",
            "残りHPが0になるとダウンするため、{n}にはできません。ダウン処理を待つホロメンには0を指定してください。",
        )
        holomem.damage = max(0, layers.hp(game, holomem) - at_least(fields["hp_left"], 0, "4.4.5.3", cause))
