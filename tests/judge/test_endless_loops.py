"""Abilities that set each other off for ever are refused by name, in both games, as is too much repeating."""

import pytest

import cardjudge

ECHOING_CARD = """
game: hololive
cards:
  - {card: hBP99-001, name: AZKi, name_en: AZKi, type: holomem, level: debut, hp: 100, baton: 1, abilities: [
      {arts: 一撃, cost: [], damage: 10},
      {ability: gift, name: こだま, parts: [
        {triggered: {event: damage, who: this},
         does: [{heal: this, amount: 10}, {damage: this, amount: 10}]}]}]}
"""


def echo(text):
    enchantment = {"name": "Echo", "type_line": "Enchantment", "oracle_text": text}
    priest = {"name": "Priest", "type_line": "Creature", "power": 1, "toughness": 1}
    priest["oracle_text"] = "When this creature enters, you gain 1 life."
    return {"game": "magic", "battlefield": [enchantment], "do": [{"enter": priest}]}


def test_a_users_hololive_card(tmp_path):
    path = tmp_path / "cards.yaml"
    path.write_text(ECHOING_CARD, encoding="utf-8")
    situation = "game: hololive\nA: {center: hBP99-001}\nB: {center: hBP99-001}\ndo: [{arts: 1}]"
    with pytest.raises(cardjudge.InputError, match="line 4: There is an endless loop of hBP99-001 こだま"):
        cardjudge.rule(situation, cards=[path])


def test_repeats_that_add_up_to_too_many_are_refused_before_play():
    situation = "game: magic\nbattlefield: [Mutavault]\ndo:\n" + "  - {activate: Mutavault, times: 100}\n" * 6
    with pytest.raises(cardjudge.InputError, match="line 7: With `times`, there are more than 300 actions"):
        cardjudge.rule(situation)


def test_a_magic_trigger():
    with pytest.raises(cardjudge.InputError, match="endless loop of Echo"):
        cardjudge.rule(echo("Whenever you gain life, you gain 1 life."))


def test_a_magic_trigger_that_fills_the_battlefield(monkeypatch):
    monkeypatch.setattr("cardjudge.magic.rules.instructions.cards.MOST_PERMANENTS", 110)  # for speed
    with pytest.raises(cardjudge.InputError, match=r"Echo's ability has triggered \d+ times"):
        cardjudge.rule(echo("Whenever a creature enters, create a 1/1 white Soldier creature token."))
