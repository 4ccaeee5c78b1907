"""Every definition against the card list."""

import json
import random
import re
from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.reader.name_checks import Mentions
from cardjudge.hololive.reader.stat_checks import faults
from cardjudge.hololive.text.terms import TAGS
from cardjudge.hololive.vocabulary.abilities import Arts
from cardjudge.hololive.vocabulary.effects import Boost
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus
from cardjudge.intake.node import Node
from cardjudge.kernel.tree import walk
from tests.hololive.audit.compare import differences
from tests.hololive.audit.exceptions import EXCEPTIONS
from tests.hololive.audit.printed import plain
from tests.hololive.audit.slips import slips
from tests.shared_data import shared

LISTED = [json.loads(line) for line in shared("data/hololive/cards.jsonl").read_text("utf-8").splitlines()]
SETS = sorted({listed["number"].partition("-")[0] for listed in LISTED})


def abilities():
    for listed in LISTED:
        yield from (
            (listed["number"], *pair)
            for pair in zip(listed["abilities"], built_in.card(listed["number"]).abilities, strict=True)
        )


def listed_face(listed):
    extra = plain(listed["extra"] or "")
    lost = re.search(r"ライフ-(\d)", extra)
    same = ("number", "type", "subtype", "hp", "life", "buzz", "baton", "limited")
    return {key: listed[key] for key in same} | {
        "name": listed["name_ja"],
        "level": listed["level"] and listed["level"].lower(),
        "colors": tuple(listed["colors"]),
        "tags": tuple(listed["tags"]),
        "also_named": tuple(re.findall("〈(.+?)〉", extra)),
        "unlimited": "何枚でも" in extra,
        "life_lost": int(lost[1]) if lost else 1,
        "cannot_bloom": "Bloomできない" in extra,
    }


def listed_heading(listed):
    if listed["kind"] != "arts":
        return listed["kind"], listed.get("name"), listed.get("holo_power")
    tokkou = listed["tokkou"] and tuple(listed["tokkou"].values())
    return "arts", listed["name"], tuple(listed["cost"]), listed["damage"], tokkou


def defined_heading(ability):
    if not isinstance(ability, Arts):
        return ability.kind, ability.name, ability.holo_power
    return "arts", ability.name, ability.cost, ability.damage, ability.tokkou


def audit(listed):
    """Each failed check, with what the card list has and what the definition has."""
    card = built_in.card(listed["number"])
    face = listed_face(listed)
    failed = {key: (value, getattr(card, key)) for key, value in face.items() if getattr(card, key) != value}
    headings = (
        [listed_heading(each) for each in listed["abilities"]],
        list(map(defined_heading, card.abilities)),
    )
    if headings[0] != headings[1]:
        return failed | {"headings": headings}
    for printed, ability in zip(listed["abilities"], card.abilities, strict=True):
        failed |= differences(printed["text_ja"], ability)
        if printed.get("damage_plus") and not any(
            isinstance(word, Boost | ArtsBonus) for word in walk(ability)
        ):
            failed["plus"] = ("+", "no bonus")
        if not printed.get("damage_plus") and any(isinstance(word, Boost) for word in walk(ability)):
            failed["plus"] = ("no +", "a bonus")
    return failed


@pytest.mark.parametrize("prefix", SETS)
def test_the_cards_agree_with_the_list_but_for_the_listed_exceptions(prefix):
    failed = {
        (listed["number"], check): found
        for listed in LISTED
        if listed["number"].startswith(f"{prefix}-")
        for check, found in audit(listed).items()
    }
    excepted = {key for key in EXCEPTIONS if key[0].startswith(f"{prefix}-")}
    assert {key: found for key, found in failed.items() if key not in excepted} == {}
    assert excepted <= set(failed), "an exception is no longer needed"


def test_an_ability_with_text_does_something_and_one_without_does_nothing():
    for number, printed, ability in abilities():
        assert bool(printed["text_ja"]) == bool(ability.parts or getattr(ability, "does", ())), number


def test_the_same_text_has_the_same_definition():
    definitions = defaultdict(dict)
    for number, printed, ability in abilities():
        text = re.sub(r"\s", "", plain(printed["text_ja"]))
        definitions[printed["kind"], text][ability.parts, getattr(ability, "does", ())] = number
    assert [list(each.values()) for each in definitions.values() if len(each) > 1] == []


def test_every_name_tag_and_ability_that_is_mentioned_exists_and_is_spelt_alike():
    assert set(TAGS) == {tag for listed in LISTED for tag in listed["tags"]}
    mentions = Mentions([], [])
    for card in built_in.all_cards():
        mentions.check(card, defaultdict(lambda card=card: Node(None, card.number)))
        assert mentions.spelt(card) == card


def test_no_definition_is_one_that_the_engine_could_not_run():
    assert [(card.number, str(fault.reason)) for card in built_in.all_cards() for fault in faults(card)] == []


def test_the_audit_finds_the_slips_that_authors_make():
    """One slip at a time, in a seeded sample. docs/figures.md has the rate over all of them."""
    made, missed = slip_counts(random.Random(3).sample(list(distinct_abilities()), 300))
    never_missed = {
        "names",
        "tags",
        "colors",
        "may for must",
        "top card for a search",
        "op",
        "to",
        "optional",
    }
    assert all(made[kind] >= 10 and missed[kind] == 0 for kind in never_missed), (made, missed)
    assert missed.total() < 0.04 * made.total()


def distinct_abilities():
    return {printed["text_ja"]: ability for _, printed, ability in abilities() if printed["text_ja"]}.items()


def slip_counts(sample):
    made, missed = Counter(), Counter()
    for text, ability in sample:
        right = differences(text, ability)
        for key in ("parts", "does"):
            for kind, wrong in slips(getattr(ability, key, ())):
                made[kind] += 1
                missed[kind] += differences(text, replace(ability, **{key: wrong})) == right
    return made, missed


def test_a_wrong_stat_or_cost_is_found():
    listed = next(each for each in LISTED if each["number"] == "hSD01-011")
    arts = [{**listed["abilities"][0], "cost": ["white"]}, *listed["abilities"][1:]]
    assert set(audit({**listed, "hp": 10, "extra": "Bloomできない"})) == {"hp", "cannot_bloom"}
    assert set(audit({**listed, "abilities": arts})) == {"headings"}


if __name__ == "__main__":
    all_made, all_missed = slip_counts(distinct_abilities())
    print(f"{all_made.total() - all_missed.total():,} of {all_made.total():,} slips found")
