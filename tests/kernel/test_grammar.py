"""The grammar engine, on toy languages."""

import re
from itertools import permutations

import pytest

from cardjudge.kernel.grammar import Ambiguous, Grammar, Noted, Refused, fallback, idiom, longest, need, same


def english(seen=lambda noun, tool: ("see", noun, tool)):
    grammar = Grammar(str.split, lambda word: (word, word + "s"))
    grammar.rules("word", {"{owl|lens|hill}": same})
    grammar.rules("noun", {"the <word> [with <noun>]": lambda word, held: (word, held) if held else word})
    grammar.rules("sentence", {"see <noun> [with <noun>]": seen})
    return grammar


def japanese():
    """No spaces, and the verb comes last."""
    grammar = Grammar(re.compile(r"\d+|相手|自分|引く|捨てる|[ァ-ー]+|\S").findall)

    @grammar.primitive("数", r"\d")
    def number(parser, at):
        if parser.words[at].isdecimal():
            yield at + 1, int(parser.words[at])

    grammar.rules("人", {"自分": "you", "相手": "opponent"})
    grammar.rules("動詞", {"引く": "draw", "捨てる": "discard"})
    grammar.rules(
        "文", {"[<人> は] カード を <数> 枚 <動詞> 。": lambda who, n, verb: (verb, who or "you", n)}
    )
    return grammar


def meaning(grammar, text, phrase="sentence"):
    return grammar.parse(text, None).meaning(phrase)


def toy(table, **options):
    grammar = Grammar(str.split, **options)
    grammar.rules("sentence", table)
    return grammar


def test_two_grammars_share_no_rules_and_no_tokenizer():
    one, other = english(), japanese()
    assert meaning(one, "Sees the owl") == ("see", "owl", None)
    assert meaning(other, "相手はカードを２枚捨てる。", "文") == ("discard", "opponent", 2)
    assert meaning(other, "カードを10枚引く。", "文") == ("draw", "you", 10)
    one.rules("文", {"hello": "greeting"})
    assert meaning(one, "hello", "文") == "greeting"
    with pytest.raises(Refused):
        meaning(other, "hello", "文")


@pytest.mark.parametrize("text", ["", "see", "see the", "see the owl the", "see the crab"])
def test_all_the_words_are_read_or_none(text):
    with pytest.raises(Refused):
        meaning(english(), text)


def test_an_ambiguous_sentence_is_reported_with_both_readings():
    with pytest.raises(Ambiguous) as raised:
        meaning(english(), "see the owl with the lens")
    assert set(raised.value.meanings) == {("see", ("owl", "lens"), None), ("see", "owl", "lens")}


def test_the_report_names_the_words_at_which_the_readings_part():
    grammar = english()
    grammar.rules("noun", {"the hill": "parliament"})
    with pytest.raises(Ambiguous, match="'the Hill' is read as") as raised:
        meaning(grammar, "see the Hill")
    assert set(raised.value.patterns) == {"the hill", "the <word> [with <noun>]"}


def test_readings_that_agree_are_one():
    assert meaning(toy({"go [home]": "leave", "[go] home": "leave"}), "go home") == "leave"


def test_readings_are_compared_once_they_are_finished():
    parser = toy({"go [home]": "leave", "[go] home": "Leave"}).parse("go home", None)
    assert parser.meaning("sentence", lambda reading: reading.value.lower()) == "leave"


def test_a_reading_that_cannot_be_finished_does_not_hand_the_text_to_its_rival():
    parser = toy({"go [home]": "leave", "[go] home": ""}).parse("go home", None)
    with pytest.raises(Refused):
        parser.meaning("sentence", lambda reading: need(reading.value) or reading.value)


def test_readings_that_differ_only_in_their_notes_are_both_kept():
    parser = toy({"go [home]": Noted(1, "here"), "[go] home": Noted(1, "there")}).parse("go home", None)
    with pytest.raises(Ambiguous):
        parser.meaning("sentence", lambda reading: reading.notes[0].fact)


def test_a_builder_that_refuses_leaves_the_other_reading():
    grammar = english(lambda noun, tool: need(tool in (None, "lens")) or (noun, tool))
    assert meaning(grammar, "see the owl with the hill") == (("owl", "hill"), None)


@pytest.mark.parametrize(
    "table",
    list(
        permutations(
            {
                "kick the bucket": idiom("die"),
                "kick the {ball|bucket}": same,
                "kick the {ball|can}": fallback("?"),
            }.items()
        )
    ),
)
def test_an_idiom_wins_and_a_fallback_yields_in_any_order(table):
    grammar = toy(dict(table))
    assert [meaning(grammar, f"kick the {each}") for each in ("bucket", "ball", "can")] == [
        "die",
        "ball",
        "?",
    ]


def test_two_idioms_for_the_same_words_are_ambiguous():
    with pytest.raises(Ambiguous):
        meaning(toy({"go [home]": idiom(1), "[go] home": idiom(2)}), "go home")


def test_longest_settles_where_a_part_ends_but_nothing_inside_it():
    grammar = english(longest(lambda noun, tool: (noun, tool)))
    assert meaning(grammar, "see the owl with the lens") == (("owl", "lens"), None)
    grammar.rules("word", {"lens": "lentil"})
    with pytest.raises(Ambiguous):
        meaning(grammar, "see the owl with the lens")


def test_a_text_with_too_many_readings_is_refused_rather_than_half_searched():
    grammar = toy({"a [<sentence> [<sentence>]]": lambda *parts: parts}, max_work=500)
    with pytest.raises(Refused) as raised:
        meaning(grammar, "a " * 40)
    assert not isinstance(raised.value, Ambiguous)


def test_a_pattern_cannot_be_given_twice():
    with pytest.raises(ValueError, match="already has the pattern 'go'"):
        toy({"go": 1}).rules("sentence", {"go": 2})
