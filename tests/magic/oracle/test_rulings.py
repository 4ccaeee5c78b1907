"""Real cards that need a word of their own, from their text to a ruling. The expectations follow the text."""

import pytest

from cardjudge.intake.document import parse
from cardjudge.judge.ruling import rule
from cardjudge.judge.situation import Games, read_situation
from cardjudge.judge.verdict import check
from tests.magic.oracle.pool import FILE
from tests.shared_data import shared

BEAR = "{card: Grizzly Bears, as: bear}"
GIANT = "{card: Hill Giant, as: giant, controller: B}"
CASES = {
    "a Licid stops being a creature and loses the ability": f"""
        battlefield: [{{card: Dominating Licid, as: licid}}, {GIANT}]
        do: [{{activate: licid, target: giant}}]
        expect:
          {{always: {{licid: {{types: [Enchantment], subtypes: [Aura], abilities: 2}},
           giant: {{controller: A}}}}}}""",
    "Animate Dead stays on what it raised": """
        B: {graveyard: [{card: Hill Giant, as: giant}]}
        do: [{cast: Animate Dead, as: aura, target: giant}]
        expect: {always: {giant: {controller: A, power: 2}, aura: {attached_to: giant}}}""",
    "and takes it along when it goes": """
        B: {graveyard: [{card: Hill Giant, as: giant}]}
        do: [{cast: Animate Dead, as: aura, target: giant}, {remove: aura}]
        expect: {always: {giant: {zone: graveyard}}}""",
    "several colours can be chosen": f"""
        battlefield: [{BEAR}]
        do: [{{cast: Prismatic Lace, target: bear, pick: [red, blue]}}]
        expect:
          {{possible: [{{bear: {{colors: [red, blue]}}}}],
           always: {{bear: {{colors: {{has: [red, blue]}}}}}}}}""",
    "a main phase makes a spell stronger, but only your own": f"""
        battlefield: [{BEAR}, {GIANT}]
        do:
          [{{cast: Might of Old Krosa, target: bear}},
           {{cast: Might of Old Krosa, player: B, target: giant}}]
        expect: {{always: {{bear: {{power: 6}}, giant: {{power: 5}}}}}}""",
    "an Aura cast as an instant goes at cleanup": f"""
        battlefield: [{BEAR}, {GIANT}]
        do:
          - {{cast: Soar, as: kept, target: bear}}
          - {{cast: Soar, as: lost, player: B, target: giant}}
          - {{go_to: main}}
        expect: {{always: {{kept: {{zone: battlefield}}, lost: {{zone: graveyard}}}}}}""",
    "a turn without spells brings night": """
        battlefield: [{card: Brutal Cathar, as: wolf}]
        do: [{go_to: main}]
        expect: {always: {wolf: {name: Moonrage Brute}}}""",
    "a spell keeps it day": """
        battlefield: [{card: Brutal Cathar, as: wolf}]
        do: [{cast: Grizzly Bears}, {go_to: main}]
        expect: {always: {wolf: {name: Brutal Cathar}}}""",
    "a borrowed creature is tapped as it goes back": f"""
        turn: {{player: B}}
        battlefield: [{GIANT}]
        do: [{{cast: Ray of Command, player: A, target: giant}}, {{go_to: main}}]
        expect: {{always: {{giant: {{controller: B, tapped: true}}}}}}""",
    "twice a turn is not three times": """
        battlefield: [{card: Vampire Bats, as: bats}]
        do: [{activate: bats, times: 2}, {activate: bats}]
        expect: {always: {illegal: 2, bats: {power: 2}}}""",
    "only the third resolution does more": f"""
        battlefield: [{{card: Inner-Flame Igniter, as: igniter}}, {BEAR}]
        do:
          [{{activate: igniter, times: 2}}, {{enter: Hill Giant, as: giant}},
           {{activate: igniter}}, {{enter: Ornithopter, as: late}}, {{activate: igniter}}]
        expect:
          {{always: {{giant: {{power: 5, keywords: [first strike]}},
           late: {{keywords: [flying]}}}}}}""",
    "cards are revealed as far as the first that fits": f"""
        A: {{library: [Forest, Hill Giant, Grizzly Bears, 5]}}
        battlefield: [{BEAR}]
        do: [{{cast: Polymorph, target: bear}}]
        expect: {{always: {{A: {{library: 7, battlefield: [Hill Giant]}}}}}}""",
    "nothing reaches a graveyard under Rest in Peace": f"""
        battlefield: [Rest in Peace, {BEAR}]
        do: [{{cast: Lightning Bolt, target: bear}}]
        expect: {{always: {{A: {{graveyard: [], exile: [Grizzly Bears, Lightning Bolt]}}}}}}""",
    "a vow binds only against its controller": f"""
        battlefield: [{BEAR}, {{card: Vow of Flight, attached_to: bear, controller: B}}]
        do: [{{attack: [bear]}}]
        expect: {{always: {{illegal: 1}}}}""",
    "life and toughness are exchanged": """
        battlefield: [{card: Tree of Redemption, as: tree, counters: {+1/+1: 1}}]
        do: [{activate: tree}]
        expect: {always: {A: {life: 14}, tree: {toughness: 21}}}""",
    "a copy can enter with a counter": f"""
        battlefield: [{BEAR}]
        do: [{{cast: Spark Double, as: copy, use: [Spark Double], pick: [bear]}}]
        expect: {{always: {{copy: {{name: Grizzly Bears, power: 3}}}}}}""",
    "creatures enter as copies": """
        battlefield: [Essence of the Wild]
        do: [{cast: Grizzly Bears, as: bear}]
        expect: {always: {bear: {power: 6}}}""",
    "a ward stays on despite its own protection": f"""
        battlefield: [{BEAR}]
        do: [{{cast: White Ward, as: ward, target: bear}}]
        expect: {{always: {{ward: {{attached_to: bear}}}}}}""",
    "a rebounding spell is exiled": f"""
        battlefield: [{BEAR}]
        do: [{{cast: Distortion Strike, target: bear}}]
        expect: {{always: {{A: {{exile: [Distortion Strike]}}, bear: {{power: 3}}}}}}""",
    "exchanged permanents must share a type": f"""
        battlefield: [{{card: Forest, as: land}}, {GIANT}]
        do: [{{cast: Role Reversal, target: [land, giant]}}]
        expect: {{always: {{illegal: 1}}}}""",
    "Duplicant takes the size and types of what it exiled": f"""
        battlefield: [{GIANT}]
        do: [{{cast: Duplicant, as: it, use: [Duplicant], pick: [giant]}}]
        expect: {{always: {{it: {{power: 3, subtypes: [Giant, Shapeshifter]}}}}}}""",
    "a failed exchange costs the Drake": """
        battlefield: []
        do: [{cast: Gilded Drake, as: drake}]
        expect: {always: {drake: {zone: graveyard}}}""",
    "the controller of an exiled creature is its last one": """
        battlefield: [{card: Hill Giant, as: giant, owner: A, controller: B}]
        do: [{cast: Swords to Plowshares, target: giant}]
        expect: {always: {A: {life: 20}, B: {life: 23}}}""",
    "a named land loses its types": """
        battlefield: [{card: Mutavault, as: vault, controller: B}]
        do: [{cast: Alpine Moon, pick: [Mutavault]}]
        expect: {always: {vault: {mana: [white, blue, black, red, green], abilities: 1}}}""",
    "keywords are borrowed with their qualities": """
        B: {graveyard: [White Knight, Bog Wraith]}
        battlefield: [{card: Cairn Wanderer, as: it}]
        expect: {always: {it: {keywords: [changeling, first strike, protection from black, swampwalk]}}}""",
    "life gain is raised, and an Equipment is choosy": f"""
        battlefield: [Boon Reflection, {BEAR}, {{card: O-Naginata, as: blade}}]
        do: [{{cast: Sacred Nectar}}, {{activate: blade, target: bear}}]
        expect: {{always: {{A: {{life: 28}}, blade: {{attached_to: null}}}}}}""",
    "landwalk can be ignored, and damage can go past a blocker": f"""
        battlefield:
          [{{card: Lone Wolf, as: wolf}}, {{card: Bog Wraith, as: wraith}},
           Quagmire, {{card: Swamp, controller: B}}, {GIANT},
           {{card: Grizzly Bears, as: bear, controller: B}}]
        do:
          [{{attack: [wolf, wraith]}}, {{block: {{giant: wolf, bear: wraith}}}},
           {{go_to: end, use: [Lone Wolf]}}]
        expect: {{always: {{B: {{life: 18}}, bear: {{zone: graveyard}}}}}}""",
}


@pytest.fixture(scope="module")
def games():
    return Games([shared(FILE)])


@pytest.mark.parametrize("title", CASES)
def test_ruling(games, title):
    text = "game: magic" + CASES[title].replace("\n        ", "\n")
    verdict = check(read_situation(parse(text, title), games))
    assert verdict.status == "passed", verdict.to_json()
    assert verdict.ruling.to_markdown("ja")


def test_a_rebound_is_reported_when_it_is_due(games):
    text = f"game: magic\nbattlefield: [{BEAR}]\n"
    text += "do: [{cast: Distortion Strike}, {go_to: main}, {go_to: main}]"
    (unread,) = rule(read_situation(parse(text, "rebound"), games)).unread
    assert (unread.card, unread.text) == ("Distortion Strike", "Rebound")
