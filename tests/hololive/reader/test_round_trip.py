"""What is written can be read back, today and from files that users have kept."""

import json
import random
import re
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.reader import from_data, to_data
from cardjudge.hololive.reader.export import file_data, file_yaml
from cardjudge.hololive.reader.files import load_cards, read_cards
from cardjudge.hololive.reader.words import REQUIRED, all_words, fields_of, headline, name_of
from cardjudge.hololive.text import describe_ability
from cardjudge.hololive.vocabulary.base import Word
from cardjudge.intake import document
from cardjudge.kernel.tree import walk
from tests.hololive.samples import made_up
from tests.shared_data import ROOT

HERE = Path(__file__).parent
MANUAL = (ROOT / "docs" / "cards.md").read_text(encoding="utf-8")


def part_of_speech(word):
    return next((each for each in reversed(word.__mro__[1:-2])), word)


@pytest.mark.parametrize("word", all_words(), ids=name_of)
def test_any_tree_survives_json_with_its_keys_in_any_order(word):
    rng = random.Random(name_of(word))
    for _ in range(15):
        tree = made_up(word, rng)
        data = json.loads(json.dumps(to_data(tree), sort_keys=True))
        assert from_data(document.from_data(data), part_of_speech(word)) == tree


def test_every_built_in_card_survives_a_card_file():
    cards = built_in.all_cards()
    files = [document.from_data(file_data(cards[n : n + 100])) for n in range(0, len(cards), 100)]
    assert read_cards(files) == cards


def test_cards_that_use_every_word_and_odd_names_survive_yaml():
    showing = {
        type(word): card for card in built_in.all_cards() for word in walk(card) if isinstance(word, Word)
    }
    odd = [
        card
        for card in built_in.all_cards()
        if re.search(r"[:#'\"🎲\[]", "".join(a.name or "" for a in card.abilities))
    ]
    cards = list(dict.fromkeys([*showing.values(), *odd]))
    assert read_cards([document.parse(file_yaml(cards))]) == cards


def _literals(hint):
    return (
        set(get_args(hint)) if get_origin(hint) is Literal else set().union(*map(_literals, get_args(hint)))
    )


def spelling():
    """All that a card file can rely on: each word's keys, their defaults and their plain values."""
    return {
        f"{name_of(word)}{'' if field is headline(word) else f'.{field.name}'}": {
            "field": field.name,
            "default": "required" if field.default is REQUIRED else to_data(field.default),
            "values": sorted(_literals(field.hint)),
        }
        for word in all_words()
        for field in fields_of(word)
    }


def test_format_1_keeps_every_word_key_default_and_value():
    """The vocabulary may grow, but only by optional keys, and by new words and values."""
    now, pinned = spelling(), json.loads((HERE / "format-1-words.json").read_text(encoding="utf-8"))
    for key, (field, default, values) in pinned.items():
        assert (now[key]["field"], now[key]["default"]) == (field, default), key
        assert set(values) <= set(now[key]["values"]), key
    old_words = {key.partition(".")[0] for key in pinned}
    added = [key for key in now if key not in pinned and key.partition(".")[0] in old_words]
    assert all(now[key]["default"] != "required" for key in added)


def test_a_stored_format_1_file_still_means_the_same():
    oshi, tool = load_cards([HERE / "format-1.yaml"])
    assert (oshi.number, oshi.life, oshi.colors, tool.subtype) == ("hBP99-002", 5, ("white",), "tool")
    assert [describe_ability(each).en for each in (*oshi.abilities, *tool.abilities)] == [
        "[Once per turn] In your main step, you may use this: Roll a die. If your roll is 4 or more, "
        "search your deck for a ⟨提灯⟩, reveal it and add it to your hand (then shuffle). "
        "Otherwise, draw a card.",
        "[Once per game] When one of your white holomem would take special damage, you may use this: "
        "Prevent that damage.",
        "The holder gets HP +20. If this card is attached to a 1st or 2nd ⟨Tokino Sora⟩, that holomem gains: "
        '"When this holomem collabs, your center holomem gets Arts +10 this turn."',
    ]


@pytest.mark.parametrize("word", all_words(), ids=name_of)
def test_the_manual_has_every_word_with_its_keys_and_values(word):
    (row,) = re.findall(rf"^\| `{name_of(word)}`[^|]*\|[^|]*\|[^|]+\|$", MANUAL, re.MULTILINE)
    for field in fields_of(word):
        assert field is headline(word) or f"`{field.name}`" in row, "run tools/list_vocabulary.py"
        assert all(f"`{value}`" in MANUAL for value in _literals(field.hint)), "run tools/list_vocabulary.py"
