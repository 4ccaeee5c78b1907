"""What holds for every board."""

from hypothesis import given, settings
from hypothesis import strategies as st

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.built_in import BUILT_IN
from cardjudge.magic.cards.sheets import sheet
from cardjudge.magic.model.objects import Obj
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.perform import HANDLERS
from tests.magic.rules.boards import ruled
from tests.magic.rules.naive import naive

NAMES = """
Forest; Swamp; Tropical Island; Dryad Arbor; Darksteel Citadel; Wind Drake; Savannah Lions;
Ornithopter; Blood Moon; Magus of the Moon; Conversion; Prismatic Omen; Yavimaya, Cradle of Growth;
Urborg, Tomb of Yawgmoth; Humility; Opalescence; Enchanted Evening; March of the Machines;
Life and Limb; Kormus Bell; Living Lands; Nature's Revolt; Glorious Anthem; Honor of the Pure;
Bad Moon; Darkest Hour; Levitation; Gravity Sphere; Elesh Norn, Grand Cenobite; Ambush Commander
"""
BOARDS = st.lists(
    st.tuples(st.sampled_from([name.strip() for name in NAMES.split(";")]), st.integers(0, 1)),
    min_size=2,
    max_size=8,
)


def worked_out(board):
    game = MagicGame()
    ids = [game.add(Obj(0, BUILT_IN[name], v.Zone.BATTLEFIELD, side, side)).id for name, side in board]
    return [
        (
            traits.types,
            traits.colors,
            {each.name for _, each in traits.having(v.Keyword)},
            [traits.power, traits.toughness],
        )
        for traits in map(game.traits, ids)
    ]


@settings(max_examples=300)
@given(BOARDS)
def test_the_layers_agree_with_a_naive_613(board):
    expected = naive([BUILT_IN[name] for name, _ in board], [side for _, side in board])
    assert worked_out(board) == [
        (
            each["types"],
            each["colors"],
            each["keywords"],
            each["size"] if "Creature" in each["types"] else [None, None],
        )
        for each in expected
    ]


@given(BOARDS, st.integers(0, 8))
def test_an_unrelated_permanent_changes_nothing(board, place):
    # It is no land, creature or enchantment, and only March of the Machines could make it one.
    board = [each for each in board if each[0] not in ("March of the Machines", "Enchanted Evening")]
    place = min(place, len(board))
    with_it = worked_out([*board[:place], ("Sol Ring", 0), *board[place:]])
    assert with_it[:place] + with_it[place + 1 :] == worked_out(board)


@settings(max_examples=30)
@given(BOARDS, st.permutations("pqrstuvw"))
def test_labels_change_nothing(board, letters):
    def states(labels):
        permanents = [
            {"card": name, "controller": "AB"[side], "as": label}
            for (name, side), label in zip(board, labels, strict=False)
        ]
        state = ruled(permanents)["state"]
        return [state[label] for label in labels[: len(board)]]

    assert states(letters) == states("pqrstuvw")


def test_every_instruction_can_be_followed():
    assert {each for each in v.Instruction.__subclasses__() if each.__name__ in vars(v)} == set(HANDLERS)


def test_every_built_in_card_is_described_in_both_languages():
    for card in BUILT_IN.values():
        described = sheet(card)
        assert not described.unread
        assert all(
            each.text.en and each.text.ja != each.text.en
            for each in described.abilities
            if len(each.text.en) > 12
        )
