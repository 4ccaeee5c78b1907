"""Every tree can be described, and nothing in it goes unsaid."""

import random
import re
from collections import defaultdict
from dataclasses import replace

import pytest

from cardjudge.hololive import text as describe
from cardjudge.hololive.cards import built_in
from cardjudge.hololive.reader.words import all_words, fields_of, name_of
from cardjudge.hololive.vocabulary import base
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.hololive.vocabulary.events import Event
from tests.hololive.audit.slips import slips
from tests.hololive.samples import made_up


def described(word):
    ways = (
        (base.Effect, lambda: describe.describe_effects((word,))),
        (base.Part, lambda: describe.describe_part(word)),
        (base.Condition, lambda: describe.describe_condition(word)),
        (base.Number, lambda: describe.describe_number(word)),
        (base.Filter, lambda: describe.describe_filters((word,))),
        (base.Who | base.What, lambda: describe.describe_group(word)),
        (Event, lambda: describe.describe_event(word)),
        (HololiveCard, lambda: describe.describe_card(word)),
        (base.Word, lambda: describe.describe_card(HololiveCard("x", "x", "x", "holomem", (word,)))),
    )
    text = next(way for kind, way in ways if isinstance(word, kind))()
    return text.render("en"), text.render("ja")


@pytest.mark.parametrize("word", all_words(), ids=name_of)
def test_any_tree_is_described_in_both_languages(word):
    rng = random.Random(name_of(word))
    for _ in range(40):
        en, ja = described(made_up(word, rng))
        assert en
        assert ja
        assert not re.search(r"None|Text\(|\{\}", en + ja)


@pytest.mark.parametrize("word", all_words(), ids=name_of)
def test_every_field_of_a_word_can_change_both_descriptions(word):
    rng = random.Random(name_of(word))
    for field in fields_of(word):
        changed = set()
        for _ in range(200):
            before = made_up(word, rng, depth=1)
            after = replace(before, **{field.name: made_up(field.hint, rng, depth=0)})
            changed |= {n for n in (0, 1) if described(before)[n] != described(after)[n]}
            if len(changed) == 2:
                break
        assert len(changed) == 2 or (word is HololiveCard and field.name in ("name", "name_en")), field.name


def distinct_abilities():
    unnamed = (replace(ability, name="") for card in built_in.all_cards() for ability in card.abilities)
    return list({(each.parts, getattr(each, "does", ())): each for each in unnamed}.values())


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_built_in_abilities_that_differ_are_described_differently(lang):
    by_text = defaultdict(list)
    for ability in distinct_abilities():
        by_text[describe.ability_kind(ability).en, describe.describe_ability(ability).render(lang)].append(
            ability
        )
    assert [key for key, abilities in by_text.items() if len(abilities) > 1] == []


def test_a_slip_in_a_built_in_ability_shows_in_its_description():
    for ability in random.Random(1).sample(distinct_abilities(), 150):
        right = describe.describe_ability(ability)
        for key in ("parts", "does"):
            for kind, tree in slips(getattr(ability, key, ())):
                wrong = describe.describe_ability(replace(ability, **{key: tree}))
                assert wrong.en != right.en, kind
                assert wrong.ja != right.ja, kind


def test_english_text_keeps_japanese_only_for_the_names_of_abilities():
    for card in built_in.all_cards():
        for ability in card.abilities:
            english = re.sub(
                r'"[^"]*"(?= |,|\.)', "", describe.describe_ability(ability).en.replace('gains: "', "")
            )
            assert not re.search("[ぁ-ヿ一-鿿]", english), card.number
