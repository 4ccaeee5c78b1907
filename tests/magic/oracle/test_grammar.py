"""The grammar as a whole: that it is well formed, drops no word, and survives any text."""

import inspect
import random
import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardjudge.kernel import grammar
from cardjudge.kernel.tree import walk
from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader import read_card
from cardjudge.magic.reader.coverage import has_layer_effects, is_read_in_full
from cardjudge.magic.reader.grammar import ORACLE
from cardjudge.magic.reader.mentions import Pending
from cardjudge.magic.reader.text_box import paragraphs
from cardjudge.magic.text import describe
from tests.magic.oracle.pool import records

RULES = [
    (name, pattern, rule.build if isinstance(rule, grammar.Rule) else rule)
    for name, table in ORACLE.patterns.items()
    for pattern, rule in table.items()
]
WORDS = sorted(
    {word for _, pattern, _ in RULES for word in re.findall(r"(?<![<\w/-])[a-z']+|[,.:•—]", pattern)}
)
SYMBOLS = [
    "Probe",
    "Elf",
    "creature",
    "creatures",
    "Forest",
    "+1/+1",
    "2/2",
    "-X/-X",
    "{T}",
    "{2}",
    "X",
    "3",
    '"',
    "\n",
]
START_SYMBOLS = {"ability", "spell", "keyword-line", "script-about-this"}


def card(text, type_line="Creature — Elf"):
    return read_card(
        {"name": "Probe", "type_line": type_line, "oracle_text": text, "power": "1", "toughness": "1"}
    )


def test_every_phrase_is_defined_and_used():
    used = {name for _, pattern, _ in RULES for name in re.findall(r"<([\w-]+)>", pattern)}
    assert used | START_SYMBOLS == ORACLE.patterns.keys() | ORACLE.primitives.keys()


def test_every_builder_takes_what_its_pattern_gives():
    def check(elements):
        for group in (each for each in elements if isinstance(each, tuple)):
            assert group.captures or len({grammar.arity(option) for option in group.options}) == 1, pattern
            for option in group.options:
                check(option)

    for _, pattern, build in RULES:
        elements = ORACLE.compiled(pattern)
        if inspect.isfunction(build) and build.__code__.co_flags & inspect.CO_VARARGS:
            continue
        check(elements)
        if inspect.isfunction(build):
            inspect.signature(build).bind(*range(grammar.arity(elements)))
        elif not callable(build):
            assert grammar.arity(elements) == 0, pattern


def test_no_word_is_ever_dropped():
    """A word that means nothing, put anywhere in a sentence that was read, leaves it unread."""
    chance = random.Random(4)
    tried = 0
    for record in chance.sample(records(), 500):
        if "card_faces" in record or not has_layer_effects(record) or not is_read_in_full(read_card(record)):
            continue
        line = chance.choice(paragraphs(record["oracle_text"]))
        words = line.split(" ")
        at = chance.randrange(len(words))
        # Labels before a dash, names of counters, and the details of a mana cost are free text.
        if (
            "—" in line
            or words[at].startswith("counter")
            or re.search(r"costs? \{|[Ss]pend|had flash|rather than", line)
        ):
            continue
        spoiled = " ".join([*words[:at], "zorblatt", *words[at:]])
        assert not is_read_in_full(read_card(record | {"oracle_text": spoiled})), spoiled
        tried += 1
    assert tried > 80


def check_survives(text, type_line):
    (face,) = card(text, type_line).faces
    assert len(face.abilities) >= bool(paragraphs(text))
    assert not any(isinstance(node, Pending) for node in walk(face))
    assert all(
        isinstance(ability, v.Ability) and describe(ability).render("ja") for ability in face.abilities
    )
    hash(face)


TYPE_LINES = st.sampled_from(["Creature — Elf", "Instant", "Enchantment — Aura", "Enchantment — Class"])


@settings(max_examples=300)
@given(
    st.text(max_size=60) | st.lists(st.sampled_from(WORDS) | st.sampled_from(SYMBOLS)).map(" ".join),
    TYPE_LINES,
)
@example("Draw a card, then " * 60 + "draw a card.", "Instant")
@example("Other " + "white or blue " * 100 + "creatures get +1/+1.", "Creature — Elf")
@example("Destroy target " + "creature blocking target " * 70 + "creature.", "Instant")
@example("(" * 2000 + '"' * 999, "Instant")
@example("A" * 100_000, "Instant")
@example("LEVEL 1-2\nSTATION 3+\nI, V, VII — \n{1}: Level 9", "Enchantment — Class")
def test_any_text_gives_a_card(text, type_line):
    check_survives(text, type_line)


@settings(max_examples=300)
@given(st.integers(0), st.integers(0), st.integers(0, 40), st.integers(0, 40), TYPE_LINES)
def test_real_texts_spliced_together_give_a_card(first, second, cut, resume, type_line):
    pool = records()
    head, tail = (pool[each % len(pool)].get("oracle_text", "").split(" ") for each in (first, second))
    check_survives(" ".join(head[:cut] + tail[resume % len(tail) :]), type_line)
