"""Asking a rules question in a test."""

import cardjudge


def situation(battlefield=(), *do, **rest):
    return {"game": "magic", "battlefield": list(battlefield), "do": list(do), **rest}


def ruled(battlefield=(), *do, **rest):
    """The one line of play, as JSON, with its `unread`."""
    ruling = cardjudge.rule(situation(battlefield, *do, **rest)).to_json("en")
    return {**ruling["outcomes"][0], "unread": ruling["unread"]}


def after(battlefield=(), *do, **rest):
    outcome = ruled(battlefield, *do, **rest)
    assert outcome["illegal"] is None
    assert outcome["unread"] == []
    return outcome["state"]


def refused(battlefield=(), *do, **rest):
    """The rule that makes an action illegal."""
    return ruled(battlefield, *do, **rest)["illegal"]["rule"]


def size(state):
    return state["power"], state["toughness"]


def the(card, label, **rest):
    return {"card": card, "as": label, **rest}


def invented(label, text, type_line="Creature — Elf", **rest):
    stats = {"power": 2, "toughness": 2} if "Creature" in type_line else {}
    return {"name": label.title(), "as": label, "type_line": type_line, "oracle_text": text, **stats, **rest}


BEAR = the("Grizzly Bears", "bear")
GIANT = the("Hill Giant", "giant", controller="B")
